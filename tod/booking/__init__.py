"""Booking for real: valid details, consent, capacity and the store."""
