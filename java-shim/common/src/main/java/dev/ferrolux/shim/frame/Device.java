package dev.ferrolux.shim.frame;

/**
 * The game's graphics device, in terms that are the same for every game version.
 *
 * @param backend {@code OpenGL} or {@code Vulkan}
 * @param zeroToOne whether clip depth runs from 0 to 1, and not from -1
 */
public record Device(String backend, String vendor, String name, String driver, boolean zeroToOne) {}
