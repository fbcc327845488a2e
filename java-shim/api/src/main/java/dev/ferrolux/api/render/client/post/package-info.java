/** Single callbacks at a stage of the frame. */
package dev.ferrolux.api.render.client.post;
