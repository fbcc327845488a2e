/**
 * Descriptions of lights. They are immutable, compare by value and can be shared between threads and handles.
 *
 * <p>Lengths are in blocks and times in game ticks. A null, NaN or out-of-range argument throws an
 * {@link java.lang.IllegalArgumentException} whose message starts with the argument's name.
 */
package dev.ferrolux.api.render.light;
