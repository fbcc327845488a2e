package net.minecraft.client.renderer.chunk;

public record ChunkSectionsToRender() {}
