/** Geometry for the toolbox's draws. */
package dev.ferrolux.api.render.client.mesh;
