package com.mojang.blaze3d.resource;

public interface GraphicsResourceAllocator {}
