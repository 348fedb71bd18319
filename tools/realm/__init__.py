"""Makes the campaign's province and models. Here Y is up, and a figure faces +Z."""
