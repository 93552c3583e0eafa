"""Pages as plain data: shapes, type, boxes and flow."""
