"""What surrounds a page's content: its header, footer, margins and a school's marks."""
