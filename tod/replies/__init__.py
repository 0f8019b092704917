"""From a plan to a reply that is true and reads as English."""
