package dev.ferrolux.ingame.effects;

import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.sandbox.game.client.Backend;

/** Uploads, and atlases that the game animates and replaces. */
@InGame(
        backend = Backend.VULKAN,
        mods = {"render-mods", "prism"})
class VulkanTextureTest extends TextureTest {}
