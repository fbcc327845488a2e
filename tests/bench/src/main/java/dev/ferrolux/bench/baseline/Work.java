package dev.ferrolux.bench.baseline;

/** One frame's work, divided by all of its pixels. A light counts even if only its range is tested. */
public record Work(double lightsPerPixel, double rayStepsPerPixel) {}
