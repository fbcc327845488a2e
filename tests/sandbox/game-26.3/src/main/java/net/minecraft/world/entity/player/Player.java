package net.minecraft.world.entity.player;

import dev.ferrolux.sandbox.world.WorldEntity;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.food.FoodData;
import net.minecraft.world.level.Level;

public abstract class Player extends LivingEntity {
    private final String name;
    private final UUID uuid;
    private final FoodData food = new FoodData();

    protected Player(Level level, WorldEntity body, String name) {
        super(level, body);
        this.name = name;
        uuid = UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
    }

    public FoodData getFoodData() {
        return food;
    }

    @Override
    public UUID getUUID() {
        return uuid;
    }

    @Override
    public Component getName() {
        return Component.literal(name);
    }

    @Override
    public String getScoreboardName() {
        return name;
    }
}
