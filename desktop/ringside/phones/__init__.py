"""The players' phones: what each is shown, what it may do, and the server between. It knows no Qt."""
