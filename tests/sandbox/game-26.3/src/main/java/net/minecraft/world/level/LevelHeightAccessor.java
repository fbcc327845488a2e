package net.minecraft.world.level;

public interface LevelHeightAccessor {
    int getMinY();

    int getHeight();

    default int getMinSectionY() {
        return getMinY() >> 4;
    }

    /** The highest section, inclusive. */
    default int getMaxSectionY() {
        return (getMinY() + getHeight() - 1) >> 4;
    }

    default int getSectionIndexFromSectionY(int sectionY) {
        return sectionY - getMinSectionY();
    }
}
