<?xml version="1.0" encoding="UTF-8"?>
<kmodule xmlns="http://www.drools.org/xsd/kmodule">
  <kbase name="delivery" packages="vantage.rules.delivery"/>
  <kbase name="processing" packages="vantage.rules.processing"/>
  <kbase name="alignment" packages="vantage.rules.alignment"/>
  <kbase name="picks" packages="vantage.rules.picks"/>
  <kbase name="scene" packages="vantage.rules.scene"/>
  <kbase name="frames" packages="vantage.rules.frames"/>
  <kbase name="surface" packages="vantage.rules.surface"/>
  <kbase name="photo" packages="vantage.rules.photo"/>
  <kbase name="size" packages="vantage.rules.size"/>
  <kbase name="handback" packages="vantage.rules.handback"/>
  <kbase name="change" packages="vantage.rules.change"/>
  <kbase name="search" packages="vantage.rules.search"/>
  <kbase name="capture" packages="vantage.rules.capture"/>
  <kbase name="handling" packages="vantage.rules.handling"/>
  <kbase name="camera" packages="vantage.rules.camera"/>
  <kbase name="technique" packages="vantage.rules.technique"/>
</kmodule>
