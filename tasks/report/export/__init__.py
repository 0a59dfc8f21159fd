"""Views and queries as spreadsheets that open rightly in Excel. No cell becomes a formula."""

from whattree.tasks.report.export.tables import export

__all__ = ["export"]
