"""Phones, the big screen and a class's votes."""
