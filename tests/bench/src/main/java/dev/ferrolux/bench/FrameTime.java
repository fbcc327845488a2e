package dev.ferrolux.bench;

/**
 * What a method added to one frame, in milliseconds.
 *
 * @param wall until the driver had finished
 * @param submit the part of that before the wait for the driver
 * @param cpu of the whole process, a software driver's threads included
 */
record FrameTime(double wall, double submit, double cpu) {}
