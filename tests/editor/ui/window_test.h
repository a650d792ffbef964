#pragma once

#include <QObject>

namespace corbel::test {

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // main_job_test.cpp
    static void importCutPlayStepSaveAndReopen();
    static void aFirstStartShowsTheExampleReadyToFall();
    static void unsavedWorkIsNeverDroppedUnasked();
    static void aBadFileLeavesTheOpenLevelUntouched();

    // editing_test.cpp
    static void placeBreakDigAndUndo();
    static void theChiselDockShapesTheBrush();
    static void theTerrainDockChoosesGroundAndBrush();
    static void aMaterialIsAddedAndItsNameStaysText();
    static void theCameraFliesUntilFocusIsLost();
    static void theViewportKeepsDrawingWhileDocksFloat();

    // designer_test.cpp
    static void aTwoStoreyHouseIsBuiltOnASlopeInThirteenSteps();
    static void theClipboardCarriesBlocksToAnotherWindow();
    static void buildingsAreNamedHiddenLockedAndStamped();
    static void aShortcutCanBeChangedAndIsKept();
    static void loadsShowWhileBuilding();
    static void aLampIsPlacedAndTunedAndAChargeIsFired();
    static void theLibraryGivesLinkedCopies();
    static void aFilmsPaletteKeepsASmallBrightThing();
    static void aTesterSaysWhereATowerMustLand();
    static void anOlderVersionRunsAsAGhost();
    static void anOldLevelIsOfferedThePhysicalRules();
    static void aDragWarnsOfOverloadAndALooseBuildingDoesNotFloat();

    // workspace_test.cpp
    static void lengthsAreReadAsPeopleTypeThem();
    static void aBadSizeIsMarkedInItsFieldAndChangesNothing();
    static void theViewportHasTwoThirdsAndTheTimelineComesWhenWanted();
    static void theThemeFollowsTheSystemUnlessOneIsChosen();
    static void theOutlinerFilesFindsAndFollowsAndTheCameraIsKept();
    static void waterMirrorsAndDeepensAndPlantsShow();

    // tutorial_test.cpp
    static void theTutorialGivesItsHouseAndBridge();
    static void theSecondTutorialGivesItsStreetAndBridge();

    // player_test.cpp
    static void aPlayerWalksToAPostAndBreaksIt();

    // game_test.cpp
    static void aDesignerMakesAChallengeAndRecordsItsSolution();
    static void aPlayerPicksAChallengeDiesRetriesAndSeesAReplay();
    static void aPlayerLosesRetimesAChargeWinsAndHandsThePlanOn();
    static void aDamagedFileOfBestResultsCostsOnlyWhatIsDamaged();
    static void onlyABuildingNearItsLimitCreaks();

    // shipping_test.cpp
    static void aModelIsPreviewedHollowedStampedAndExported();
    static void oneClickTurnsAMeshInTheImportDialog();
    static void aRawHeightmapIsGivenItsLayoutInTheImportDialog();
    static void makeItStandIsOneStepAndSaysWhatItDid();
    static void theLanguageSwitchesWhileRunningAndKeepsTheWork();
    static void everyControlHasANameAndAWayByKeyboard();

    // safety_test.cpp
    static void unsavedWorkIsRecoveredAfterAKill();
    static void anOutsideChangeIsNoticedAndReloadingCanBeUndone();
    static void aFailedSaveKeepsTheFileAndTheWork();
    static void aDragSurvivesUndoEscapeAndAModeSwitch();
    static void aDecimalCommaAndACyrillicPathChangeNothing();

    // lost_work_test.cpp
    static void recordedActionsAreNeverDroppedUnasked();
    static void aBuiltInChallengeSetsTheOwnLevelAside();
    static void aConditionIsUndoneWhileSimulatingAndJudgedOnlyInItsFrame();
    static void enterDeclinesToReplaceAFile();

    // slips_test.cpp
    static void aRefusedNumberLeavesTheOthersInTheirFields();
    static void aBlastHasItsOwnRadiusAndLeavesAPausedRunPaused();
    static void aNewLevelHasNoShadowsOfTheOld();
    static void aShiftClickReachesPastTheArrows();
    static void commandsAreFoundByTheirOtherNames();
    static void theFirstWindowFitsASmallScreen();

    // platform_test.cpp
    static void anAddedSuffixNeverReplacesAFileUnasked();
    static void everyShortcutHasAKeyOnEveryLayout();
    static void drawingAsksForDesktopOpenGlAndFallsBackToFewerSamples();

    // tester_test.cpp
    static void actionsThatMissOrComeLateAreShown();
    static void theGalleryPlaysEachLawAndGoesBack();
    static void aTesterFindsTheCauseAndLeavesAScenario();
    static void aTestersChoicesOutlastALanguageSwitch();
    static void theResultsOfRunAllOutlastALanguageSwitch();
    static void aFrameWakesOnlyWhatFollowsFrames();
    static void theInspectorShowsLongValuesWhole();
    static void theLogFiltersAndEachOverlayShows();

    // forcing/forcing_test.cpp
    static void aQuakeIsChosenByIntensitySeenToSwayAndSwept();
    static void aDroppedRecordIsHeldByTheLevelAndABadOneIsRefused();
    static void theInspectorGivesAndShowsATowersModes();

    // render_test.cpp
    static void aPictureIsTheSameAt15km();
    static void noLightLeaksThroughAThinWallAtAnyPlaceOrAngle();
    static void aSlopingRoofIsEvenlyLitInAnyFrame();
    static void aRoomWithAWindowIsBrightEnoughToWorkIn();
    static void aFrameLooksTheSameHoweverItIsReachedAndOneKeyCleansIt();
    static void noSkyShowsThroughTheGround();
    static void overlaysAndCracksShow();
    static void texturesSignsAndPropsShowAndAMissingOneHasAStandIn();
    static void aPropKeepsTheSidesAndTheAlphaOfItsMaterial();
    static void aRoomIsDarkFromAfar();
    static void withoutOpenGlItSaysSoAndTheCommandsWork();
};

} // namespace corbel::test
