package dev.ferrolux.api.render.client;

/**
 * Whether a feature works, and why.
 *
 * @param available true if the feature works now
 * @param explanation one line for a log or a player; names the cause if the feature is not available
 */
public record CapabilitySupport(boolean available, String explanation) {}
