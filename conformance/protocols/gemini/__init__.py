"""Gemini's generateContent, on the Developer API and on Vertex."""
