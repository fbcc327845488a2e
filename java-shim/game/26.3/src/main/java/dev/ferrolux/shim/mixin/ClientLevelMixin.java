package dev.ferrolux.shim.mixin;

import dev.ferrolux.shim.game.BlockHooks;
import dev.ferrolux.shim.game.FrameHooks;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

@Mixin(ClientLevel.class)
abstract class ClientLevelMixin {
    private static final String STATE = "Lnet/minecraft/world/level/block/state/BlockState;";

    @Inject(method = "setBlocksDirty(Lnet/minecraft/core/BlockPos;" + STATE + STATE + ")V", at = @At("HEAD"))
    private void ferrolux$blockChanged(BlockPos position, BlockState before, BlockState after, CallbackInfo callback) {
        BlockHooks.blockChanged((ClientLevel) (Object) this, position, after);
    }

    @Inject(method = "onChunkLoaded(Lnet/minecraft/world/level/ChunkPos;)V", at = @At("HEAD"))
    private void ferrolux$chunkLoaded(ChunkPos position, CallbackInfo callback) {
        BlockHooks.chunkLoaded((ClientLevel) (Object) this, position);
    }

    @Inject(method = "unload(Lnet/minecraft/world/level/chunk/LevelChunk;)V", at = @At("HEAD"))
    private void ferrolux$chunkUnloaded(LevelChunk chunk, CallbackInfo callback) {
        BlockHooks.chunkUnloaded((ClientLevel) (Object) this, chunk);
    }

    @Inject(method = "setSectionDirtyWithNeighbors(III)V", at = @At("HEAD"))
    private void ferrolux$lightReceived(int x, int y, int z, CallbackInfo callback) {
        BlockHooks.lightReceived((ClientLevel) (Object) this, x, y, z);
    }

    @Inject(method = "setSectionRangeDirty(IIIIII)V", at = @At("HEAD"))
    private void ferrolux$chunkLit(int minX, int minY, int minZ, int maxX, int maxY, int maxZ, CallbackInfo callback) {
        BlockHooks.chunkLit((ClientLevel) (Object) this, minX, minY, minZ, maxX, maxY, maxZ);
    }

    @Inject(method = "tickTime()V", at = @At("HEAD"))
    private void ferrolux$levelTicking(CallbackInfo callback) {
        FrameHooks.levelTicking((ClientLevel) (Object) this);
    }
}
