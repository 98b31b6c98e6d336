"""The public functions, one for each command. They print nothing, and give faults back in a `Result`."""
