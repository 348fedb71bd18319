/* Counts the engine's own allocations, and not the driver's. Link kaze-test-allocations. */
#pragma once

/* Since the last call, on any thread. */
int allocations_made(void);
