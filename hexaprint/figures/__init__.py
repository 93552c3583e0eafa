"""The pictures and passages that documents and the site share."""
