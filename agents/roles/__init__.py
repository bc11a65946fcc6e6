"""What each kind of agent does. A platoon is a list of duties, in order of priority."""
