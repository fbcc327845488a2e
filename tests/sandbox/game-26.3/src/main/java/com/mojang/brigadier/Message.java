package com.mojang.brigadier;

public interface Message {
    String getString();
}
