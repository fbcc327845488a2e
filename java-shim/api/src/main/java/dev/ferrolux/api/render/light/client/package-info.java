/** Putting lights into the client's world. Start at {@link dev.ferrolux.api.render.light.client.FerroluxLights}. */
package dev.ferrolux.api.render.light.client;
