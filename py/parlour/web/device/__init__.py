"""What the device offers: storage, sound, speech, sharing, a worker and offline play."""
