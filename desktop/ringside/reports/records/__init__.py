"""Reports of many matches: a session, a career, the league."""
