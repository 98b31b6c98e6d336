"""The public functions, a module for each command. They print nothing, and give faults back in a `Result`."""
