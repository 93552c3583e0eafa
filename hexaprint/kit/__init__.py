"""Teams and documents collated into one print job."""
