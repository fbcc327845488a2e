/** Playing datapack effects, from a server or on a client. */
package dev.ferrolux.api.effect;
