"""The ninja's music and sounds, and the engine's menu cues, synthesised from nothing."""
