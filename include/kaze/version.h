/* Which Kaze this is. */
#pragma once

/* The engine's version, such as "0.1.0". The text is static. */
const char *kz_version(void);
