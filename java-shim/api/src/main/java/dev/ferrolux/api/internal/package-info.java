/** The seam between the API and the mod that implements it. Not for other mods: it changes without notice. */
package dev.ferrolux.api.internal;
