-- The answers whose status, mistake or line is not the terminal's, each with the reason.
return {}
