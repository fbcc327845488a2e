/** What the renderer can do on this client, and how well it does it. */
package dev.ferrolux.api.render.client;
