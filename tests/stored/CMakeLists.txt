# One file of each format that users store. None may be changed or removed: a new version adds one.
kaze_test(stored kaze stored_test.c)
