package net.minecraft.world.level;


public interface LevelAccessor extends LevelReader {

    default long getGameTime() {
        throw new UnsupportedOperationException();
    }
}
