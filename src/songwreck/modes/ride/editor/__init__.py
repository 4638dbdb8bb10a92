"""The lab's Scene bench: edits the scenery round the ride's track."""
