"""A driver that tries unseen streets almost as readily as those seen to be open."""

from ..navigation.driver import Driver


class BoldDriver(Driver):
    prices = Driver.prices._replace(unseen_factor=1.15)
