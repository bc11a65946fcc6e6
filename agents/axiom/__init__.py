"""Parts after the Axiom 2012 team description: two learned evaluators, handing over, and options."""
