/** What the renderer can do on this client, and the types with which other mods draw. */
package dev.ferrolux.api.render.client;
