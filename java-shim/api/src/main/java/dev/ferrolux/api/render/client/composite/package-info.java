/** Full-screen passes that each work on the result of the one before. */
package dev.ferrolux.api.render.client.composite;
