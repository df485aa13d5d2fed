"""The kit for play without a referee."""
