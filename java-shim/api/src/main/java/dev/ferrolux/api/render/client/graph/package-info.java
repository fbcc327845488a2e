/** Passes that declare the targets which they read and write, and are ordered by that. */
package dev.ferrolux.api.render.client.graph;
