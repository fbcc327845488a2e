/** Values that all of Ferrolux's rendering shares. */
package dev.ferrolux.api.render;
