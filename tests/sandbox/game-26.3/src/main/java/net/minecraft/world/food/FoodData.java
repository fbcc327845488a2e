package net.minecraft.world.food;

public class FoodData {
    private int level = 20;

    public int getFoodLevel() {
        return level;
    }

    public void setFoodLevel(int value) {
        level = value;
    }
}
