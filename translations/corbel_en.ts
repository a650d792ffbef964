<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>corbel::MainWindow</name>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln block</numerusform>
            <numerusform>%Ln blocks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>corbel::SupportDock</name>
    <message numerus="yes">
        <source>%Ln block(s) floating at %1</source>
        <translation>
            <numerusform>%Ln block floating at %1</numerusform>
            <numerusform>%Ln blocks floating at %1</numerusform>
        </translation>
    </message>
</context>
</TS>
