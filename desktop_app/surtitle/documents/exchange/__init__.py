"""A review goes out to a translator's tool as XLIFF 1.2, and its changes come back.

A unit's id holds a digest of its source and one of the target that went out. So whatever a tool keeps or drops, and
however the job has been edited since, it is known which targets the reviewer changed.
"""
