"""Made-up users and towns, to train on and to measure with."""
