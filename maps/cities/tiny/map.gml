<?xml version="1.0" encoding="UTF-8"?>
<r:map xmlns="http://www.opengis.net/gml" xmlns:g="http://www.opengis.net/gml" xmlns:r="urn:roborescue:map:gml" xmlns:x="http://www.w3.org/1999/xlink">
<r:nodelist>
<Node g:id="63"><pointProperty><Point><coordinates>0.0,0.0</coordinates></Point></pointProperty></Node>
<Node g:id="64"><pointProperty><Point><coordinates>34.75,44.21</coordinates></Point></pointProperty></Node>
<Node g:id="65"><pointProperty><Point><coordinates>35.55,38.93</coordinates></Point></pointProperty></Node>
<Node g:id="66"><pointProperty><Point><coordinates>36.47,38.08</coordinates></Point></pointProperty></Node>
<Node g:id="67"><pointProperty><Point><coordinates>41.72,37.7</coordinates></Point></pointProperty></Node>
<Node g:id="68"><pointProperty><Point><coordinates>43.86,39.83</coordinates></Point></pointProperty></Node>
<Node g:id="69"><pointProperty><Point><coordinates>43.51,45.16</coordinates></Point></pointProperty></Node>
<Node g:id="70"><pointProperty><Point><coordinates>42.67,46.09</coordinates></Point></pointProperty></Node>
<Node g:id="71"><pointProperty><Point><coordinates>37.47,46.9</coordinates></Point></pointProperty></Node>
<Node g:id="80"><pointProperty><Point><coordinates>79.05,47.44</coordinates></Point></pointProperty></Node>
<Node g:id="81"><pointProperty><Point><coordinates>79.39,42.11</coordinates></Point></pointProperty></Node>
<Node g:id="82"><pointProperty><Point><coordinates>80.16,41.2</coordinates></Point></pointProperty></Node>
<Node g:id="83"><pointProperty><Point><coordinates>91.47,38.59</coordinates></Point></pointProperty></Node>
<Node g:id="84"><pointProperty><Point><coordinates>95.43,44.65</coordinates></Point></pointProperty></Node>
<Node g:id="85"><pointProperty><Point><coordinates>94.11,49.83</coordinates></Point></pointProperty></Node>
<Node g:id="86"><pointProperty><Point><coordinates>93.21,50.58</coordinates></Point></pointProperty></Node>
<Node g:id="87"><pointProperty><Point><coordinates>81.63,51.33</coordinates></Point></pointProperty></Node>
<Node g:id="96"><pointProperty><Point><coordinates>35.14,19.73</coordinates></Point></pointProperty></Node>
<Node g:id="97"><pointProperty><Point><coordinates>35.04,18.3</coordinates></Point></pointProperty></Node>
<Node g:id="98"><pointProperty><Point><coordinates>34.86,15.91</coordinates></Point></pointProperty></Node>
<Node g:id="99"><pointProperty><Point><coordinates>34.24,7.39</coordinates></Point></pointProperty></Node>
<Node g:id="100"><pointProperty><Point><coordinates>34.07,4.99</coordinates></Point></pointProperty></Node>
<Node g:id="101"><pointProperty><Point><coordinates>33.81,1.38</coordinates></Point></pointProperty></Node>
<Node g:id="102"><pointProperty><Point><coordinates>39.06,1.0</coordinates></Point></pointProperty></Node>
<Node g:id="103"><pointProperty><Point><coordinates>39.34,4.92</coordinates></Point></pointProperty></Node>
<Node g:id="104"><pointProperty><Point><coordinates>39.51,7.31</coordinates></Point></pointProperty></Node>
<Node g:id="105"><pointProperty><Point><coordinates>40.13,15.83</coordinates></Point></pointProperty></Node>
<Node g:id="106"><pointProperty><Point><coordinates>40.3,18.22</coordinates></Point></pointProperty></Node>
<Node g:id="107"><pointProperty><Point><coordinates>40.39,19.35</coordinates></Point></pointProperty></Node>
<Node g:id="120"><pointProperty><Point><coordinates>35.59,25.98</coordinates></Point></pointProperty></Node>
<Node g:id="121"><pointProperty><Point><coordinates>35.42,23.59</coordinates></Point></pointProperty></Node>
<Node g:id="122"><pointProperty><Point><coordinates>41.26,31.4</coordinates></Point></pointProperty></Node>
<Node g:id="123"><pointProperty><Point><coordinates>41.43,33.79</coordinates></Point></pointProperty></Node>
<Node g:id="130"><pointProperty><Point><coordinates>18.38,41.71</coordinates></Point></pointProperty></Node>
<Node g:id="131"><pointProperty><Point><coordinates>9.05,40.29</coordinates></Point></pointProperty></Node>
<Node g:id="132"><pointProperty><Point><coordinates>6.68,39.93</coordinates></Point></pointProperty></Node>
<Node g:id="133"><pointProperty><Point><coordinates>2.02,39.22</coordinates></Point></pointProperty></Node>
<Node g:id="134"><pointProperty><Point><coordinates>2.83,33.93</coordinates></Point></pointProperty></Node>
<Node g:id="135"><pointProperty><Point><coordinates>7.17,34.59</coordinates></Point></pointProperty></Node>
<Node g:id="136"><pointProperty><Point><coordinates>9.54,34.96</coordinates></Point></pointProperty></Node>
<Node g:id="137"><pointProperty><Point><coordinates>15.91,35.93</coordinates></Point></pointProperty></Node>
<Node g:id="138"><pointProperty><Point><coordinates>18.28,36.29</coordinates></Point></pointProperty></Node>
<Node g:id="139"><pointProperty><Point><coordinates>19.19,36.43</coordinates></Point></pointProperty></Node>
<Node g:id="150"><pointProperty><Point><coordinates>24.22,42.61</coordinates></Point></pointProperty></Node>
<Node g:id="151"><pointProperty><Point><coordinates>21.85,42.24</coordinates></Point></pointProperty></Node>
<Node g:id="152"><pointProperty><Point><coordinates>25.3,37.36</coordinates></Point></pointProperty></Node>
<Node g:id="153"><pointProperty><Point><coordinates>27.67,37.72</coordinates></Point></pointProperty></Node>
<Node g:id="160"><pointProperty><Point><coordinates>39.48,59.74</coordinates></Point></pointProperty></Node>
<Node g:id="161"><pointProperty><Point><coordinates>38.79,55.35</coordinates></Point></pointProperty></Node>
<Node g:id="162"><pointProperty><Point><coordinates>38.42,52.98</coordinates></Point></pointProperty></Node>
<Node g:id="163"><pointProperty><Point><coordinates>43.51,51.47</coordinates></Point></pointProperty></Node>
<Node g:id="164"><pointProperty><Point><coordinates>43.88,53.84</coordinates></Point></pointProperty></Node>
<Node g:id="165"><pointProperty><Point><coordinates>44.67,58.93</coordinates></Point></pointProperty></Node>
<Node g:id="173"><pointProperty><Point><coordinates>41.48,72.59</coordinates></Point></pointProperty></Node>
<Node g:id="174"><pointProperty><Point><coordinates>40.74,67.88</coordinates></Point></pointProperty></Node>
<Node g:id="175"><pointProperty><Point><coordinates>40.37,65.51</coordinates></Point></pointProperty></Node>
<Node g:id="176"><pointProperty><Point><coordinates>45.9,66.81</coordinates></Point></pointProperty></Node>
<Node g:id="177"><pointProperty><Point><coordinates>46.27,69.18</coordinates></Point></pointProperty></Node>
<Node g:id="178"><pointProperty><Point><coordinates>46.68,71.78</coordinates></Point></pointProperty></Node>
<Node g:id="186"><pointProperty><Point><coordinates>76.39,24.8</coordinates></Point></pointProperty></Node>
<Node g:id="187"><pointProperty><Point><coordinates>74.3,15.74</coordinates></Point></pointProperty></Node>
<Node g:id="188"><pointProperty><Point><coordinates>73.76,13.4</coordinates></Point></pointProperty></Node>
<Node g:id="189"><pointProperty><Point><coordinates>72.61,8.39</coordinates></Point></pointProperty></Node>
<Node g:id="190"><pointProperty><Point><coordinates>83.91,5.79</coordinates></Point></pointProperty></Node>
<Node g:id="191"><pointProperty><Point><coordinates>87.69,22.19</coordinates></Point></pointProperty></Node>
<Node g:id="198"><pointProperty><Point><coordinates>77.54,29.82</coordinates></Point></pointProperty></Node>
<Node g:id="199"><pointProperty><Point><coordinates>77.0,27.48</coordinates></Point></pointProperty></Node>
<Node g:id="204"><pointProperty><Point><coordinates>61.28,46.3</coordinates></Point></pointProperty></Node>
<Node g:id="205"><pointProperty><Point><coordinates>58.46,46.12</coordinates></Point></pointProperty></Node>
<Node g:id="206"><pointProperty><Point><coordinates>56.06,45.97</coordinates></Point></pointProperty></Node>
<Node g:id="207"><pointProperty><Point><coordinates>61.62,40.97</coordinates></Point></pointProperty></Node>
<Node g:id="213"><pointProperty><Point><coordinates>71.17,46.94</coordinates></Point></pointProperty></Node>
<Node g:id="214"><pointProperty><Point><coordinates>68.77,46.78</coordinates></Point></pointProperty></Node>
<Node g:id="215"><pointProperty><Point><coordinates>64.67,41.16</coordinates></Point></pointProperty></Node>
<Node g:id="216"><pointProperty><Point><coordinates>67.06,41.32</coordinates></Point></pointProperty></Node>
<Node g:id="223"><pointProperty><Point><coordinates>82.57,66.0</coordinates></Point></pointProperty></Node>
<Node g:id="224"><pointProperty><Point><coordinates>94.15,65.26</coordinates></Point></pointProperty></Node>
<Node g:id="228"><pointProperty><Point><coordinates>83.52,80.68</coordinates></Point></pointProperty></Node>
<Node g:id="229"><pointProperty><Point><coordinates>83.11,74.43</coordinates></Point></pointProperty></Node>
<Node g:id="230"><pointProperty><Point><coordinates>82.96,72.03</coordinates></Point></pointProperty></Node>
<Node g:id="231"><pointProperty><Point><coordinates>95.09,79.94</coordinates></Point></pointProperty></Node>
<Node g:id="237"><pointProperty><Point><coordinates>115.19,55.2</coordinates></Point></pointProperty></Node>
<Node g:id="238"><pointProperty><Point><coordinates>104.17,52.39</coordinates></Point></pointProperty></Node>
<Node g:id="239"><pointProperty><Point><coordinates>101.85,51.8</coordinates></Point></pointProperty></Node>
<Node g:id="240"><pointProperty><Point><coordinates>116.51,50.02</coordinates></Point></pointProperty></Node>
<Node g:id="246"><pointProperty><Point><coordinates>136.26,60.56</coordinates></Point></pointProperty></Node>
<Node g:id="247"><pointProperty><Point><coordinates>123.05,57.2</coordinates></Point></pointProperty></Node>
<Node g:id="248"><pointProperty><Point><coordinates>120.72,56.61</coordinates></Point></pointProperty></Node>
<Node g:id="249"><pointProperty><Point><coordinates>137.58,55.38</coordinates></Point></pointProperty></Node>
<Node g:id="255"><pointProperty><Point><coordinates>16.18,34.13</coordinates></Point></pointProperty></Node>
<Node g:id="256"><pointProperty><Point><coordinates>18.56,34.49</coordinates></Point></pointProperty></Node>
<Node g:id="260"><pointProperty><Point><coordinates>25.56,35.65</coordinates></Point></pointProperty></Node>
<Node g:id="261"><pointProperty><Point><coordinates>27.93,36.02</coordinates></Point></pointProperty></Node>
<Node g:id="265"><pointProperty><Point><coordinates>33.91,26.11</coordinates></Point></pointProperty></Node>
<Node g:id="266"><pointProperty><Point><coordinates>33.74,23.71</coordinates></Point></pointProperty></Node>
<Node g:id="270"><pointProperty><Point><coordinates>32.24,7.53</coordinates></Point></pointProperty></Node>
<Node g:id="271"><pointProperty><Point><coordinates>32.07,5.14</coordinates></Point></pointProperty></Node>
<Node g:id="275"><pointProperty><Point><coordinates>32.730000000000004,18.47</coordinates></Point></pointProperty></Node>
<Node g:id="276"><pointProperty><Point><coordinates>32.56,16.07</coordinates></Point></pointProperty></Node>
<Node g:id="280"><pointProperty><Point><coordinates>7.5,32.43</coordinates></Point></pointProperty></Node>
<Node g:id="281"><pointProperty><Point><coordinates>9.88,32.79</coordinates></Point></pointProperty></Node>
<Node g:id="285"><pointProperty><Point><coordinates>23.97,44.27</coordinates></Point></pointProperty></Node>
<Node g:id="286"><pointProperty><Point><coordinates>21.59,43.91</coordinates></Point></pointProperty></Node>
<Node g:id="290"><pointProperty><Point><coordinates>8.75,42.23</coordinates></Point></pointProperty></Node>
<Node g:id="291"><pointProperty><Point><coordinates>6.38,41.87</coordinates></Point></pointProperty></Node>
<Node g:id="295"><pointProperty><Point><coordinates>38.42,68.25</coordinates></Point></pointProperty></Node>
<Node g:id="296"><pointProperty><Point><coordinates>38.05,65.88</coordinates></Point></pointProperty></Node>
<Node g:id="300"><pointProperty><Point><coordinates>36.95,55.64</coordinates></Point></pointProperty></Node>
<Node g:id="301"><pointProperty><Point><coordinates>36.58,53.27</coordinates></Point></pointProperty></Node>
<Node g:id="305"><pointProperty><Point><coordinates>41.56,4.76</coordinates></Point></pointProperty></Node>
<Node g:id="306"><pointProperty><Point><coordinates>41.73,7.15</coordinates></Point></pointProperty></Node>
<Node g:id="310"><pointProperty><Point><coordinates>41.88,15.7</coordinates></Point></pointProperty></Node>
<Node g:id="311"><pointProperty><Point><coordinates>42.06,18.1</coordinates></Point></pointProperty></Node>
<Node g:id="315"><pointProperty><Point><coordinates>72.46,16.16</coordinates></Point></pointProperty></Node>
<Node g:id="316"><pointProperty><Point><coordinates>71.93,13.82</coordinates></Point></pointProperty></Node>
<Node g:id="320"><pointProperty><Point><coordinates>43.55,31.23</coordinates></Point></pointProperty></Node>
<Node g:id="321"><pointProperty><Point><coordinates>43.73,33.63</coordinates></Point></pointProperty></Node>
<Node g:id="325"><pointProperty><Point><coordinates>64.81,38.89</coordinates></Point></pointProperty></Node>
<Node g:id="326"><pointProperty><Point><coordinates>67.21,39.04</coordinates></Point></pointProperty></Node>
<Node g:id="330"><pointProperty><Point><coordinates>75.26,30.35</coordinates></Point></pointProperty></Node>
<Node g:id="331"><pointProperty><Point><coordinates>74.72,28.01</coordinates></Point></pointProperty></Node>
<Node g:id="335"><pointProperty><Point><coordinates>81.22,74.55</coordinates></Point></pointProperty></Node>
<Node g:id="336"><pointProperty><Point><coordinates>81.07,72.16</coordinates></Point></pointProperty></Node>
<Node g:id="340"><pointProperty><Point><coordinates>71.02,49.25</coordinates></Point></pointProperty></Node>
<Node g:id="341"><pointProperty><Point><coordinates>68.63,49.09</coordinates></Point></pointProperty></Node>
<Node g:id="345"><pointProperty><Point><coordinates>47.78,66.51</coordinates></Point></pointProperty></Node>
<Node g:id="346"><pointProperty><Point><coordinates>48.15,68.89</coordinates></Point></pointProperty></Node>
<Node g:id="350"><pointProperty><Point><coordinates>58.34,47.99</coordinates></Point></pointProperty></Node>
<Node g:id="351"><pointProperty><Point><coordinates>55.94,47.84</coordinates></Point></pointProperty></Node>
<Node g:id="355"><pointProperty><Point><coordinates>45.39,51.17</coordinates></Point></pointProperty></Node>
<Node g:id="356"><pointProperty><Point><coordinates>45.76,53.54</coordinates></Point></pointProperty></Node>
<Node g:id="360"><pointProperty><Point><coordinates>122.47,59.47</coordinates></Point></pointProperty></Node>
<Node g:id="361"><pointProperty><Point><coordinates>120.14,58.88</coordinates></Point></pointProperty></Node>
<Node g:id="365"><pointProperty><Point><coordinates>103.6,54.63</coordinates></Point></pointProperty></Node>
<Node g:id="366"><pointProperty><Point><coordinates>101.28,54.04</coordinates></Point></pointProperty></Node>
<Node g:id="370"><pointProperty><Point><coordinates>14.13,33.81</coordinates></Point></pointProperty></Node>
<Node g:id="371"><pointProperty><Point><coordinates>14.92,24.14</coordinates></Point></pointProperty></Node>
<Node g:id="372"><pointProperty><Point><coordinates>22.09,25.24</coordinates></Point></pointProperty></Node>
<Node g:id="373"><pointProperty><Point><coordinates>20.63,34.81</coordinates></Point></pointProperty></Node>
<Node g:id="379"><pointProperty><Point><coordinates>22.04,35.12</coordinates></Point></pointProperty></Node>
<Node g:id="380"><pointProperty><Point><coordinates>22.76,30.43</coordinates></Point></pointProperty></Node>
<Node g:id="381"><pointProperty><Point><coordinates>33.6,29.65</coordinates></Point></pointProperty></Node>
<Node g:id="382"><pointProperty><Point><coordinates>34.13,36.96</coordinates></Point></pointProperty></Node>
<Node g:id="388"><pointProperty><Point><coordinates>34.06,28.13</coordinates></Point></pointProperty></Node>
<Node g:id="389"><pointProperty><Point><coordinates>23.37,28.9</coordinates></Point></pointProperty></Node>
<Node g:id="390"><pointProperty><Point><coordinates>24.36,22.38</coordinates></Point></pointProperty></Node>
<Node g:id="391"><pointProperty><Point><coordinates>33.59,21.71</coordinates></Point></pointProperty></Node>
<Node g:id="397"><pointProperty><Point><coordinates>32.64,13.03</coordinates></Point></pointProperty></Node>
<Node g:id="398"><pointProperty><Point><coordinates>15.94,11.67</coordinates></Point></pointProperty></Node>
<Node g:id="399"><pointProperty><Point><coordinates>16.89,0.0</coordinates></Point></pointProperty></Node>
<Node g:id="400"><pointProperty><Point><coordinates>31.78,1.22</coordinates></Point></pointProperty></Node>
<Node g:id="406"><pointProperty><Point><coordinates>32.89,20.66</coordinates></Point></pointProperty></Node>
<Node g:id="407"><pointProperty><Point><coordinates>23.72,21.32</coordinates></Point></pointProperty></Node>
<Node g:id="408"><pointProperty><Point><coordinates>23.2,14.09</coordinates></Point></pointProperty></Node>
<Node g:id="409"><pointProperty><Point><coordinates>32.47,14.84</coordinates></Point></pointProperty></Node>
<Node g:id="415"><pointProperty><Point><coordinates>2.5,31.66</coordinates></Point></pointProperty></Node>
<Node g:id="416"><pointProperty><Point><coordinates>0.0,18.08</coordinates></Point></pointProperty></Node>
<Node g:id="417"><pointProperty><Point><coordinates>13.67,20.17</coordinates></Point></pointProperty></Node>
<Node g:id="418"><pointProperty><Point><coordinates>12.61,33.21</coordinates></Point></pointProperty></Node>
<Node g:id="424"><pointProperty><Point><coordinates>29.25,45.08</coordinates></Point></pointProperty></Node>
<Node g:id="425"><pointProperty><Point><coordinates>27.58,58.4</coordinates></Point></pointProperty></Node>
<Node g:id="426"><pointProperty><Point><coordinates>14.78,56.45</coordinates></Point></pointProperty></Node>
<Node g:id="427"><pointProperty><Point><coordinates>16.81,43.18</coordinates></Point></pointProperty></Node>
<Node g:id="433"><pointProperty><Point><coordinates>15.16,43.21</coordinates></Point></pointProperty></Node>
<Node g:id="434"><pointProperty><Point><coordinates>13.73,52.59</coordinates></Point></pointProperty></Node>
<Node g:id="435"><pointProperty><Point><coordinates>10.77,52.14</coordinates></Point></pointProperty></Node>
<Node g:id="436"><pointProperty><Point><coordinates>10.15,56.22</coordinates></Point></pointProperty></Node>
<Node g:id="437"><pointProperty><Point><coordinates>4.73,55.39</coordinates></Point></pointProperty></Node>
<Node g:id="438"><pointProperty><Point><coordinates>3.49,41.43</coordinates></Point></pointProperty></Node>
<Node g:id="446"><pointProperty><Point><coordinates>38.84,70.93</coordinates></Point></pointProperty></Node>
<Node g:id="447"><pointProperty><Point><coordinates>27.52,69.51</coordinates></Point></pointProperty></Node>
<Node g:id="448"><pointProperty><Point><coordinates>28.6,60.87</coordinates></Point></pointProperty></Node>
<Node g:id="449"><pointProperty><Point><coordinates>37.06,59.55</coordinates></Point></pointProperty></Node>
<Node g:id="455"><pointProperty><Point><coordinates>37.32,58.05</coordinates></Point></pointProperty></Node>
<Node g:id="456"><pointProperty><Point><coordinates>28.89,59.37</coordinates></Point></pointProperty></Node>
<Node g:id="457"><pointProperty><Point><coordinates>30.57,45.95</coordinates></Point></pointProperty></Node>
<Node g:id="458"><pointProperty><Point><coordinates>35.56,46.71</coordinates></Point></pointProperty></Node>
<Node g:id="464"><pointProperty><Point><coordinates>41.42,2.94</coordinates></Point></pointProperty></Node>
<Node g:id="465"><pointProperty><Point><coordinates>58.56,5.36</coordinates></Point></pointProperty></Node>
<Node g:id="466"><pointProperty><Point><coordinates>58.98,11.06</coordinates></Point></pointProperty></Node>
<Node g:id="467"><pointProperty><Point><coordinates>42.1,12.29</coordinates></Point></pointProperty></Node>
<Node g:id="473"><pointProperty><Point><coordinates>41.72,13.4</coordinates></Point></pointProperty></Node>
<Node g:id="474"><pointProperty><Point><coordinates>52.02,12.66</coordinates></Point></pointProperty></Node>
<Node g:id="475"><pointProperty><Point><coordinates>52.56,20.1</coordinates></Point></pointProperty></Node>
<Node g:id="476"><pointProperty><Point><coordinates>42.26,20.84</coordinates></Point></pointProperty></Node>
<Node g:id="482"><pointProperty><Point><coordinates>73.13,19.03</coordinates></Point></pointProperty></Node>
<Node g:id="483"><pointProperty><Point><coordinates>61.06,19.91</coordinates></Point></pointProperty></Node>
<Node g:id="484"><pointProperty><Point><coordinates>59.98,5.01</coordinates></Point></pointProperty></Node>
<Node g:id="485"><pointProperty><Point><coordinates>70.23,6.45</coordinates></Point></pointProperty></Node>
<Node g:id="491"><pointProperty><Point><coordinates>42.92,22.51</coordinates></Point></pointProperty></Node>
<Node g:id="492"><pointProperty><Point><coordinates>59.38,21.31</coordinates></Point></pointProperty></Node>
<Node g:id="493"><pointProperty><Point><coordinates>58.24,39.03</coordinates></Point></pointProperty></Node>
<Node g:id="494"><pointProperty><Point><coordinates>44.05,38.12</coordinates></Point></pointProperty></Node>
<Node g:id="500"><pointProperty><Point><coordinates>59.77,38.56</coordinates></Point></pointProperty></Node>
<Node g:id="501"><pointProperty><Point><coordinates>59.86,37.19</coordinates></Point></pointProperty></Node>
<Node g:id="502"><pointProperty><Point><coordinates>76.0,33.47</coordinates></Point></pointProperty></Node>
<Node g:id="503"><pointProperty><Point><coordinates>77.44,39.7</coordinates></Point></pointProperty></Node>
<Node g:id="509"><pointProperty><Point><coordinates>75.76,32.49</coordinates></Point></pointProperty></Node>
<Node g:id="510"><pointProperty><Point><coordinates>61.9,35.69</coordinates></Point></pointProperty></Node>
<Node g:id="511"><pointProperty><Point><coordinates>60.36,29.02</coordinates></Point></pointProperty></Node>
<Node g:id="512"><pointProperty><Point><coordinates>60.87,21.09</coordinates></Point></pointProperty></Node>
<Node g:id="513"><pointProperty><Point><coordinates>72.93,20.21</coordinates></Point></pointProperty></Node>
<Node g:id="520"><pointProperty><Point><coordinates>81.45,78.06</coordinates></Point></pointProperty></Node>
<Node g:id="521"><pointProperty><Point><coordinates>63.47,74.83</coordinates></Point></pointProperty></Node>
<Node g:id="522"><pointProperty><Point><coordinates>64.10000000000001,65.02000000000001</coordinates></Point></pointProperty></Node>
<Node g:id="523"><pointProperty><Point><coordinates>80.54,63.97</coordinates></Point></pointProperty></Node>
<Node g:id="529"><pointProperty><Point><coordinates>79.04,49.76</coordinates></Point></pointProperty></Node>
<Node g:id="530"><pointProperty><Point><coordinates>79.94,51.11</coordinates></Point></pointProperty></Node>
<Node g:id="531"><pointProperty><Point><coordinates>80.67,62.55</coordinates></Point></pointProperty></Node>
<Node g:id="532"><pointProperty><Point><coordinates>64.55,63.58</coordinates></Point></pointProperty></Node>
<Node g:id="533"><pointProperty><Point><coordinates>65.49000000000001,48.89</coordinates></Point></pointProperty></Node>
<Node g:id="540"><pointProperty><Point><coordinates>47.51,64.8</coordinates></Point></pointProperty></Node>
<Node g:id="541"><pointProperty><Point><coordinates>58.34,65.5</coordinates></Point></pointProperty></Node>
<Node g:id="542"><pointProperty><Point><coordinates>59.74,74.47</coordinates></Point></pointProperty></Node>
<Node g:id="543"><pointProperty><Point><coordinates>48.71,72.49</coordinates></Point></pointProperty></Node>
<Node g:id="549"><pointProperty><Point><coordinates>64.21000000000001,48.37</coordinates></Point></pointProperty></Node>
<Node g:id="550"><pointProperty><Point><coordinates>63.47,59.79</coordinates></Point></pointProperty></Node>
<Node g:id="551"><pointProperty><Point><coordinates>59.11,59.51</coordinates></Point></pointProperty></Node>
<Node g:id="552"><pointProperty><Point><coordinates>58.82,64.02000000000001</coordinates></Point></pointProperty></Node>
<Node g:id="553"><pointProperty><Point><coordinates>51.84,63.57</coordinates></Point></pointProperty></Node>
<Node g:id="554"><pointProperty><Point><coordinates>52.86,47.64</coordinates></Point></pointProperty></Node>
<Node g:id="562"><pointProperty><Point><coordinates>44.75,47.08</coordinates></Point></pointProperty></Node>
<Node g:id="563"><pointProperty><Point><coordinates>51.67,47.53</coordinates></Point></pointProperty></Node>
<Node g:id="564"><pointProperty><Point><coordinates>50.64,63.66</coordinates></Point></pointProperty></Node>
<Node g:id="565"><pointProperty><Point><coordinates>47.3,63.45</coordinates></Point></pointProperty></Node>
<Node g:id="571"><pointProperty><Point><coordinates>136.75,63.11</coordinates></Point></pointProperty></Node>
<Node g:id="572"><pointProperty><Point><coordinates>138.23,89.04</coordinates></Point></pointProperty></Node>
<Node g:id="573"><pointProperty><Point><coordinates>108.37,81.44</coordinates></Point></pointProperty></Node>
<Node g:id="574"><pointProperty><Point><coordinates>114.48,57.44</coordinates></Point></pointProperty></Node>
<Node g:id="580"><pointProperty><Point><coordinates>113.06,57.04</coordinates></Point></pointProperty></Node>
<Node g:id="581"><pointProperty><Point><coordinates>105.99,84.81</coordinates></Point></pointProperty></Node>
<Node g:id="582"><pointProperty><Point><coordinates>97.18,82.2</coordinates></Point></pointProperty></Node>
<Node g:id="583"><pointProperty><Point><coordinates>95.28,52.51</coordinates></Point></pointProperty></Node>
</r:nodelist>
<r:edgelist>
<Edge g:id="72"><directedNode orientation="-" x:href="#64"/><directedNode orientation="+" x:href="#65"/></Edge>
<Edge g:id="73"><directedNode orientation="-" x:href="#65"/><directedNode orientation="+" x:href="#66"/></Edge>
<Edge g:id="74"><directedNode orientation="-" x:href="#66"/><directedNode orientation="+" x:href="#67"/></Edge>
<Edge g:id="75"><directedNode orientation="-" x:href="#67"/><directedNode orientation="+" x:href="#68"/></Edge>
<Edge g:id="76"><directedNode orientation="-" x:href="#68"/><directedNode orientation="+" x:href="#69"/></Edge>
<Edge g:id="77"><directedNode orientation="-" x:href="#69"/><directedNode orientation="+" x:href="#70"/></Edge>
<Edge g:id="78"><directedNode orientation="-" x:href="#70"/><directedNode orientation="+" x:href="#71"/></Edge>
<Edge g:id="79"><directedNode orientation="-" x:href="#71"/><directedNode orientation="+" x:href="#64"/></Edge>
<Edge g:id="88"><directedNode orientation="-" x:href="#80"/><directedNode orientation="+" x:href="#81"/></Edge>
<Edge g:id="89"><directedNode orientation="-" x:href="#81"/><directedNode orientation="+" x:href="#82"/></Edge>
<Edge g:id="90"><directedNode orientation="-" x:href="#82"/><directedNode orientation="+" x:href="#83"/></Edge>
<Edge g:id="91"><directedNode orientation="-" x:href="#83"/><directedNode orientation="+" x:href="#84"/></Edge>
<Edge g:id="92"><directedNode orientation="-" x:href="#84"/><directedNode orientation="+" x:href="#85"/></Edge>
<Edge g:id="93"><directedNode orientation="-" x:href="#85"/><directedNode orientation="+" x:href="#86"/></Edge>
<Edge g:id="94"><directedNode orientation="-" x:href="#86"/><directedNode orientation="+" x:href="#87"/></Edge>
<Edge g:id="95"><directedNode orientation="-" x:href="#87"/><directedNode orientation="+" x:href="#80"/></Edge>
<Edge g:id="108"><directedNode orientation="-" x:href="#96"/><directedNode orientation="+" x:href="#97"/></Edge>
<Edge g:id="109"><directedNode orientation="-" x:href="#97"/><directedNode orientation="+" x:href="#98"/></Edge>
<Edge g:id="110"><directedNode orientation="-" x:href="#98"/><directedNode orientation="+" x:href="#99"/></Edge>
<Edge g:id="111"><directedNode orientation="-" x:href="#99"/><directedNode orientation="+" x:href="#100"/></Edge>
<Edge g:id="112"><directedNode orientation="-" x:href="#100"/><directedNode orientation="+" x:href="#101"/></Edge>
<Edge g:id="113"><directedNode orientation="-" x:href="#101"/><directedNode orientation="+" x:href="#102"/></Edge>
<Edge g:id="114"><directedNode orientation="-" x:href="#102"/><directedNode orientation="+" x:href="#103"/></Edge>
<Edge g:id="115"><directedNode orientation="-" x:href="#103"/><directedNode orientation="+" x:href="#104"/></Edge>
<Edge g:id="116"><directedNode orientation="-" x:href="#104"/><directedNode orientation="+" x:href="#105"/></Edge>
<Edge g:id="117"><directedNode orientation="-" x:href="#105"/><directedNode orientation="+" x:href="#106"/></Edge>
<Edge g:id="118"><directedNode orientation="-" x:href="#106"/><directedNode orientation="+" x:href="#107"/></Edge>
<Edge g:id="119"><directedNode orientation="-" x:href="#107"/><directedNode orientation="+" x:href="#96"/></Edge>
<Edge g:id="124"><directedNode orientation="-" x:href="#66"/><directedNode orientation="+" x:href="#120"/></Edge>
<Edge g:id="125"><directedNode orientation="-" x:href="#120"/><directedNode orientation="+" x:href="#121"/></Edge>
<Edge g:id="126"><directedNode orientation="-" x:href="#121"/><directedNode orientation="+" x:href="#96"/></Edge>
<Edge g:id="127"><directedNode orientation="-" x:href="#107"/><directedNode orientation="+" x:href="#122"/></Edge>
<Edge g:id="128"><directedNode orientation="-" x:href="#122"/><directedNode orientation="+" x:href="#123"/></Edge>
<Edge g:id="129"><directedNode orientation="-" x:href="#123"/><directedNode orientation="+" x:href="#67"/></Edge>
<Edge g:id="140"><directedNode orientation="-" x:href="#130"/><directedNode orientation="+" x:href="#131"/></Edge>
<Edge g:id="141"><directedNode orientation="-" x:href="#131"/><directedNode orientation="+" x:href="#132"/></Edge>
<Edge g:id="142"><directedNode orientation="-" x:href="#132"/><directedNode orientation="+" x:href="#133"/></Edge>
<Edge g:id="143"><directedNode orientation="-" x:href="#133"/><directedNode orientation="+" x:href="#134"/></Edge>
<Edge g:id="144"><directedNode orientation="-" x:href="#134"/><directedNode orientation="+" x:href="#135"/></Edge>
<Edge g:id="145"><directedNode orientation="-" x:href="#135"/><directedNode orientation="+" x:href="#136"/></Edge>
<Edge g:id="146"><directedNode orientation="-" x:href="#136"/><directedNode orientation="+" x:href="#137"/></Edge>
<Edge g:id="147"><directedNode orientation="-" x:href="#137"/><directedNode orientation="+" x:href="#138"/></Edge>
<Edge g:id="148"><directedNode orientation="-" x:href="#138"/><directedNode orientation="+" x:href="#139"/></Edge>
<Edge g:id="149"><directedNode orientation="-" x:href="#139"/><directedNode orientation="+" x:href="#130"/></Edge>
<Edge g:id="154"><directedNode orientation="-" x:href="#64"/><directedNode orientation="+" x:href="#150"/></Edge>
<Edge g:id="155"><directedNode orientation="-" x:href="#150"/><directedNode orientation="+" x:href="#151"/></Edge>
<Edge g:id="156"><directedNode orientation="-" x:href="#151"/><directedNode orientation="+" x:href="#130"/></Edge>
<Edge g:id="157"><directedNode orientation="-" x:href="#139"/><directedNode orientation="+" x:href="#152"/></Edge>
<Edge g:id="158"><directedNode orientation="-" x:href="#152"/><directedNode orientation="+" x:href="#153"/></Edge>
<Edge g:id="159"><directedNode orientation="-" x:href="#153"/><directedNode orientation="+" x:href="#65"/></Edge>
<Edge g:id="166"><directedNode orientation="-" x:href="#160"/><directedNode orientation="+" x:href="#161"/></Edge>
<Edge g:id="167"><directedNode orientation="-" x:href="#161"/><directedNode orientation="+" x:href="#162"/></Edge>
<Edge g:id="168"><directedNode orientation="-" x:href="#162"/><directedNode orientation="+" x:href="#71"/></Edge>
<Edge g:id="169"><directedNode orientation="-" x:href="#70"/><directedNode orientation="+" x:href="#163"/></Edge>
<Edge g:id="170"><directedNode orientation="-" x:href="#163"/><directedNode orientation="+" x:href="#164"/></Edge>
<Edge g:id="171"><directedNode orientation="-" x:href="#164"/><directedNode orientation="+" x:href="#165"/></Edge>
<Edge g:id="172"><directedNode orientation="-" x:href="#165"/><directedNode orientation="+" x:href="#160"/></Edge>
<Edge g:id="179"><directedNode orientation="-" x:href="#173"/><directedNode orientation="+" x:href="#174"/></Edge>
<Edge g:id="180"><directedNode orientation="-" x:href="#174"/><directedNode orientation="+" x:href="#175"/></Edge>
<Edge g:id="181"><directedNode orientation="-" x:href="#175"/><directedNode orientation="+" x:href="#160"/></Edge>
<Edge g:id="182"><directedNode orientation="-" x:href="#165"/><directedNode orientation="+" x:href="#176"/></Edge>
<Edge g:id="183"><directedNode orientation="-" x:href="#176"/><directedNode orientation="+" x:href="#177"/></Edge>
<Edge g:id="184"><directedNode orientation="-" x:href="#177"/><directedNode orientation="+" x:href="#178"/></Edge>
<Edge g:id="185"><directedNode orientation="-" x:href="#178"/><directedNode orientation="+" x:href="#173"/></Edge>
<Edge g:id="192"><directedNode orientation="-" x:href="#186"/><directedNode orientation="+" x:href="#187"/></Edge>
<Edge g:id="193"><directedNode orientation="-" x:href="#187"/><directedNode orientation="+" x:href="#188"/></Edge>
<Edge g:id="194"><directedNode orientation="-" x:href="#188"/><directedNode orientation="+" x:href="#189"/></Edge>
<Edge g:id="195"><directedNode orientation="-" x:href="#189"/><directedNode orientation="+" x:href="#190"/></Edge>
<Edge g:id="196"><directedNode orientation="-" x:href="#190"/><directedNode orientation="+" x:href="#191"/></Edge>
<Edge g:id="197"><directedNode orientation="-" x:href="#191"/><directedNode orientation="+" x:href="#186"/></Edge>
<Edge g:id="200"><directedNode orientation="-" x:href="#82"/><directedNode orientation="+" x:href="#198"/></Edge>
<Edge g:id="201"><directedNode orientation="-" x:href="#198"/><directedNode orientation="+" x:href="#199"/></Edge>
<Edge g:id="202"><directedNode orientation="-" x:href="#199"/><directedNode orientation="+" x:href="#186"/></Edge>
<Edge g:id="203"><directedNode orientation="-" x:href="#191"/><directedNode orientation="+" x:href="#83"/></Edge>
<Edge g:id="208"><directedNode orientation="-" x:href="#204"/><directedNode orientation="+" x:href="#205"/></Edge>
<Edge g:id="209"><directedNode orientation="-" x:href="#205"/><directedNode orientation="+" x:href="#206"/></Edge>
<Edge g:id="210"><directedNode orientation="-" x:href="#206"/><directedNode orientation="+" x:href="#69"/></Edge>
<Edge g:id="211"><directedNode orientation="-" x:href="#68"/><directedNode orientation="+" x:href="#207"/></Edge>
<Edge g:id="212"><directedNode orientation="-" x:href="#207"/><directedNode orientation="+" x:href="#204"/></Edge>
<Edge g:id="217"><directedNode orientation="-" x:href="#80"/><directedNode orientation="+" x:href="#213"/></Edge>
<Edge g:id="218"><directedNode orientation="-" x:href="#213"/><directedNode orientation="+" x:href="#214"/></Edge>
<Edge g:id="219"><directedNode orientation="-" x:href="#214"/><directedNode orientation="+" x:href="#204"/></Edge>
<Edge g:id="220"><directedNode orientation="-" x:href="#207"/><directedNode orientation="+" x:href="#215"/></Edge>
<Edge g:id="221"><directedNode orientation="-" x:href="#215"/><directedNode orientation="+" x:href="#216"/></Edge>
<Edge g:id="222"><directedNode orientation="-" x:href="#216"/><directedNode orientation="+" x:href="#81"/></Edge>
<Edge g:id="225"><directedNode orientation="-" x:href="#223"/><directedNode orientation="+" x:href="#87"/></Edge>
<Edge g:id="226"><directedNode orientation="-" x:href="#86"/><directedNode orientation="+" x:href="#224"/></Edge>
<Edge g:id="227"><directedNode orientation="-" x:href="#224"/><directedNode orientation="+" x:href="#223"/></Edge>
<Edge g:id="232"><directedNode orientation="-" x:href="#228"/><directedNode orientation="+" x:href="#229"/></Edge>
<Edge g:id="233"><directedNode orientation="-" x:href="#229"/><directedNode orientation="+" x:href="#230"/></Edge>
<Edge g:id="234"><directedNode orientation="-" x:href="#230"/><directedNode orientation="+" x:href="#223"/></Edge>
<Edge g:id="235"><directedNode orientation="-" x:href="#224"/><directedNode orientation="+" x:href="#231"/></Edge>
<Edge g:id="236"><directedNode orientation="-" x:href="#231"/><directedNode orientation="+" x:href="#228"/></Edge>
<Edge g:id="241"><directedNode orientation="-" x:href="#237"/><directedNode orientation="+" x:href="#238"/></Edge>
<Edge g:id="242"><directedNode orientation="-" x:href="#238"/><directedNode orientation="+" x:href="#239"/></Edge>
<Edge g:id="243"><directedNode orientation="-" x:href="#239"/><directedNode orientation="+" x:href="#85"/></Edge>
<Edge g:id="244"><directedNode orientation="-" x:href="#84"/><directedNode orientation="+" x:href="#240"/></Edge>
<Edge g:id="245"><directedNode orientation="-" x:href="#240"/><directedNode orientation="+" x:href="#237"/></Edge>
<Edge g:id="250"><directedNode orientation="-" x:href="#246"/><directedNode orientation="+" x:href="#247"/></Edge>
<Edge g:id="251"><directedNode orientation="-" x:href="#247"/><directedNode orientation="+" x:href="#248"/></Edge>
<Edge g:id="252"><directedNode orientation="-" x:href="#248"/><directedNode orientation="+" x:href="#237"/></Edge>
<Edge g:id="253"><directedNode orientation="-" x:href="#240"/><directedNode orientation="+" x:href="#249"/></Edge>
<Edge g:id="254"><directedNode orientation="-" x:href="#249"/><directedNode orientation="+" x:href="#246"/></Edge>
<Edge g:id="257"><directedNode orientation="-" x:href="#137"/><directedNode orientation="+" x:href="#255"/></Edge>
<Edge g:id="258"><directedNode orientation="-" x:href="#255"/><directedNode orientation="+" x:href="#256"/></Edge>
<Edge g:id="259"><directedNode orientation="-" x:href="#256"/><directedNode orientation="+" x:href="#138"/></Edge>
<Edge g:id="262"><directedNode orientation="-" x:href="#152"/><directedNode orientation="+" x:href="#260"/></Edge>
<Edge g:id="263"><directedNode orientation="-" x:href="#260"/><directedNode orientation="+" x:href="#261"/></Edge>
<Edge g:id="264"><directedNode orientation="-" x:href="#261"/><directedNode orientation="+" x:href="#153"/></Edge>
<Edge g:id="267"><directedNode orientation="-" x:href="#120"/><directedNode orientation="+" x:href="#265"/></Edge>
<Edge g:id="268"><directedNode orientation="-" x:href="#265"/><directedNode orientation="+" x:href="#266"/></Edge>
<Edge g:id="269"><directedNode orientation="-" x:href="#266"/><directedNode orientation="+" x:href="#121"/></Edge>
<Edge g:id="272"><directedNode orientation="-" x:href="#99"/><directedNode orientation="+" x:href="#270"/></Edge>
<Edge g:id="273"><directedNode orientation="-" x:href="#270"/><directedNode orientation="+" x:href="#271"/></Edge>
<Edge g:id="274"><directedNode orientation="-" x:href="#271"/><directedNode orientation="+" x:href="#100"/></Edge>
<Edge g:id="277"><directedNode orientation="-" x:href="#97"/><directedNode orientation="+" x:href="#275"/></Edge>
<Edge g:id="278"><directedNode orientation="-" x:href="#275"/><directedNode orientation="+" x:href="#276"/></Edge>
<Edge g:id="279"><directedNode orientation="-" x:href="#276"/><directedNode orientation="+" x:href="#98"/></Edge>
<Edge g:id="282"><directedNode orientation="-" x:href="#135"/><directedNode orientation="+" x:href="#280"/></Edge>
<Edge g:id="283"><directedNode orientation="-" x:href="#280"/><directedNode orientation="+" x:href="#281"/></Edge>
<Edge g:id="284"><directedNode orientation="-" x:href="#281"/><directedNode orientation="+" x:href="#136"/></Edge>
<Edge g:id="287"><directedNode orientation="-" x:href="#150"/><directedNode orientation="+" x:href="#285"/></Edge>
<Edge g:id="288"><directedNode orientation="-" x:href="#285"/><directedNode orientation="+" x:href="#286"/></Edge>
<Edge g:id="289"><directedNode orientation="-" x:href="#286"/><directedNode orientation="+" x:href="#151"/></Edge>
<Edge g:id="292"><directedNode orientation="-" x:href="#131"/><directedNode orientation="+" x:href="#290"/></Edge>
<Edge g:id="293"><directedNode orientation="-" x:href="#290"/><directedNode orientation="+" x:href="#291"/></Edge>
<Edge g:id="294"><directedNode orientation="-" x:href="#291"/><directedNode orientation="+" x:href="#132"/></Edge>
<Edge g:id="297"><directedNode orientation="-" x:href="#174"/><directedNode orientation="+" x:href="#295"/></Edge>
<Edge g:id="298"><directedNode orientation="-" x:href="#295"/><directedNode orientation="+" x:href="#296"/></Edge>
<Edge g:id="299"><directedNode orientation="-" x:href="#296"/><directedNode orientation="+" x:href="#175"/></Edge>
<Edge g:id="302"><directedNode orientation="-" x:href="#161"/><directedNode orientation="+" x:href="#300"/></Edge>
<Edge g:id="303"><directedNode orientation="-" x:href="#300"/><directedNode orientation="+" x:href="#301"/></Edge>
<Edge g:id="304"><directedNode orientation="-" x:href="#301"/><directedNode orientation="+" x:href="#162"/></Edge>
<Edge g:id="307"><directedNode orientation="-" x:href="#103"/><directedNode orientation="+" x:href="#305"/></Edge>
<Edge g:id="308"><directedNode orientation="-" x:href="#305"/><directedNode orientation="+" x:href="#306"/></Edge>
<Edge g:id="309"><directedNode orientation="-" x:href="#306"/><directedNode orientation="+" x:href="#104"/></Edge>
<Edge g:id="312"><directedNode orientation="-" x:href="#105"/><directedNode orientation="+" x:href="#310"/></Edge>
<Edge g:id="313"><directedNode orientation="-" x:href="#310"/><directedNode orientation="+" x:href="#311"/></Edge>
<Edge g:id="314"><directedNode orientation="-" x:href="#311"/><directedNode orientation="+" x:href="#106"/></Edge>
<Edge g:id="317"><directedNode orientation="-" x:href="#187"/><directedNode orientation="+" x:href="#315"/></Edge>
<Edge g:id="318"><directedNode orientation="-" x:href="#315"/><directedNode orientation="+" x:href="#316"/></Edge>
<Edge g:id="319"><directedNode orientation="-" x:href="#316"/><directedNode orientation="+" x:href="#188"/></Edge>
<Edge g:id="322"><directedNode orientation="-" x:href="#122"/><directedNode orientation="+" x:href="#320"/></Edge>
<Edge g:id="323"><directedNode orientation="-" x:href="#320"/><directedNode orientation="+" x:href="#321"/></Edge>
<Edge g:id="324"><directedNode orientation="-" x:href="#321"/><directedNode orientation="+" x:href="#123"/></Edge>
<Edge g:id="327"><directedNode orientation="-" x:href="#215"/><directedNode orientation="+" x:href="#325"/></Edge>
<Edge g:id="328"><directedNode orientation="-" x:href="#325"/><directedNode orientation="+" x:href="#326"/></Edge>
<Edge g:id="329"><directedNode orientation="-" x:href="#326"/><directedNode orientation="+" x:href="#216"/></Edge>
<Edge g:id="332"><directedNode orientation="-" x:href="#198"/><directedNode orientation="+" x:href="#330"/></Edge>
<Edge g:id="333"><directedNode orientation="-" x:href="#330"/><directedNode orientation="+" x:href="#331"/></Edge>
<Edge g:id="334"><directedNode orientation="-" x:href="#331"/><directedNode orientation="+" x:href="#199"/></Edge>
<Edge g:id="337"><directedNode orientation="-" x:href="#229"/><directedNode orientation="+" x:href="#335"/></Edge>
<Edge g:id="338"><directedNode orientation="-" x:href="#335"/><directedNode orientation="+" x:href="#336"/></Edge>
<Edge g:id="339"><directedNode orientation="-" x:href="#336"/><directedNode orientation="+" x:href="#230"/></Edge>
<Edge g:id="342"><directedNode orientation="-" x:href="#213"/><directedNode orientation="+" x:href="#340"/></Edge>
<Edge g:id="343"><directedNode orientation="-" x:href="#340"/><directedNode orientation="+" x:href="#341"/></Edge>
<Edge g:id="344"><directedNode orientation="-" x:href="#341"/><directedNode orientation="+" x:href="#214"/></Edge>
<Edge g:id="347"><directedNode orientation="-" x:href="#176"/><directedNode orientation="+" x:href="#345"/></Edge>
<Edge g:id="348"><directedNode orientation="-" x:href="#345"/><directedNode orientation="+" x:href="#346"/></Edge>
<Edge g:id="349"><directedNode orientation="-" x:href="#346"/><directedNode orientation="+" x:href="#177"/></Edge>
<Edge g:id="352"><directedNode orientation="-" x:href="#205"/><directedNode orientation="+" x:href="#350"/></Edge>
<Edge g:id="353"><directedNode orientation="-" x:href="#350"/><directedNode orientation="+" x:href="#351"/></Edge>
<Edge g:id="354"><directedNode orientation="-" x:href="#351"/><directedNode orientation="+" x:href="#206"/></Edge>
<Edge g:id="357"><directedNode orientation="-" x:href="#163"/><directedNode orientation="+" x:href="#355"/></Edge>
<Edge g:id="358"><directedNode orientation="-" x:href="#355"/><directedNode orientation="+" x:href="#356"/></Edge>
<Edge g:id="359"><directedNode orientation="-" x:href="#356"/><directedNode orientation="+" x:href="#164"/></Edge>
<Edge g:id="362"><directedNode orientation="-" x:href="#247"/><directedNode orientation="+" x:href="#360"/></Edge>
<Edge g:id="363"><directedNode orientation="-" x:href="#360"/><directedNode orientation="+" x:href="#361"/></Edge>
<Edge g:id="364"><directedNode orientation="-" x:href="#361"/><directedNode orientation="+" x:href="#248"/></Edge>
<Edge g:id="367"><directedNode orientation="-" x:href="#238"/><directedNode orientation="+" x:href="#365"/></Edge>
<Edge g:id="368"><directedNode orientation="-" x:href="#365"/><directedNode orientation="+" x:href="#366"/></Edge>
<Edge g:id="369"><directedNode orientation="-" x:href="#366"/><directedNode orientation="+" x:href="#239"/></Edge>
<Edge g:id="374"><directedNode orientation="-" x:href="#255"/><directedNode orientation="+" x:href="#370"/></Edge>
<Edge g:id="375"><directedNode orientation="-" x:href="#370"/><directedNode orientation="+" x:href="#371"/></Edge>
<Edge g:id="376"><directedNode orientation="-" x:href="#371"/><directedNode orientation="+" x:href="#372"/></Edge>
<Edge g:id="377"><directedNode orientation="-" x:href="#372"/><directedNode orientation="+" x:href="#373"/></Edge>
<Edge g:id="378"><directedNode orientation="-" x:href="#373"/><directedNode orientation="+" x:href="#256"/></Edge>
<Edge g:id="383"><directedNode orientation="-" x:href="#260"/><directedNode orientation="+" x:href="#379"/></Edge>
<Edge g:id="384"><directedNode orientation="-" x:href="#379"/><directedNode orientation="+" x:href="#380"/></Edge>
<Edge g:id="385"><directedNode orientation="-" x:href="#380"/><directedNode orientation="+" x:href="#381"/></Edge>
<Edge g:id="386"><directedNode orientation="-" x:href="#381"/><directedNode orientation="+" x:href="#382"/></Edge>
<Edge g:id="387"><directedNode orientation="-" x:href="#382"/><directedNode orientation="+" x:href="#261"/></Edge>
<Edge g:id="392"><directedNode orientation="-" x:href="#265"/><directedNode orientation="+" x:href="#388"/></Edge>
<Edge g:id="393"><directedNode orientation="-" x:href="#388"/><directedNode orientation="+" x:href="#389"/></Edge>
<Edge g:id="394"><directedNode orientation="-" x:href="#389"/><directedNode orientation="+" x:href="#390"/></Edge>
<Edge g:id="395"><directedNode orientation="-" x:href="#390"/><directedNode orientation="+" x:href="#391"/></Edge>
<Edge g:id="396"><directedNode orientation="-" x:href="#391"/><directedNode orientation="+" x:href="#266"/></Edge>
<Edge g:id="401"><directedNode orientation="-" x:href="#270"/><directedNode orientation="+" x:href="#397"/></Edge>
<Edge g:id="402"><directedNode orientation="-" x:href="#397"/><directedNode orientation="+" x:href="#398"/></Edge>
<Edge g:id="403"><directedNode orientation="-" x:href="#398"/><directedNode orientation="+" x:href="#399"/></Edge>
<Edge g:id="404"><directedNode orientation="-" x:href="#399"/><directedNode orientation="+" x:href="#400"/></Edge>
<Edge g:id="405"><directedNode orientation="-" x:href="#400"/><directedNode orientation="+" x:href="#271"/></Edge>
<Edge g:id="410"><directedNode orientation="-" x:href="#275"/><directedNode orientation="+" x:href="#406"/></Edge>
<Edge g:id="411"><directedNode orientation="-" x:href="#406"/><directedNode orientation="+" x:href="#407"/></Edge>
<Edge g:id="412"><directedNode orientation="-" x:href="#407"/><directedNode orientation="+" x:href="#408"/></Edge>
<Edge g:id="413"><directedNode orientation="-" x:href="#408"/><directedNode orientation="+" x:href="#409"/></Edge>
<Edge g:id="414"><directedNode orientation="-" x:href="#409"/><directedNode orientation="+" x:href="#276"/></Edge>
<Edge g:id="419"><directedNode orientation="-" x:href="#280"/><directedNode orientation="+" x:href="#415"/></Edge>
<Edge g:id="420"><directedNode orientation="-" x:href="#415"/><directedNode orientation="+" x:href="#416"/></Edge>
<Edge g:id="421"><directedNode orientation="-" x:href="#416"/><directedNode orientation="+" x:href="#417"/></Edge>
<Edge g:id="422"><directedNode orientation="-" x:href="#417"/><directedNode orientation="+" x:href="#418"/></Edge>
<Edge g:id="423"><directedNode orientation="-" x:href="#418"/><directedNode orientation="+" x:href="#281"/></Edge>
<Edge g:id="428"><directedNode orientation="-" x:href="#285"/><directedNode orientation="+" x:href="#424"/></Edge>
<Edge g:id="429"><directedNode orientation="-" x:href="#424"/><directedNode orientation="+" x:href="#425"/></Edge>
<Edge g:id="430"><directedNode orientation="-" x:href="#425"/><directedNode orientation="+" x:href="#426"/></Edge>
<Edge g:id="431"><directedNode orientation="-" x:href="#426"/><directedNode orientation="+" x:href="#427"/></Edge>
<Edge g:id="432"><directedNode orientation="-" x:href="#427"/><directedNode orientation="+" x:href="#286"/></Edge>
<Edge g:id="439"><directedNode orientation="-" x:href="#290"/><directedNode orientation="+" x:href="#433"/></Edge>
<Edge g:id="440"><directedNode orientation="-" x:href="#433"/><directedNode orientation="+" x:href="#434"/></Edge>
<Edge g:id="441"><directedNode orientation="-" x:href="#434"/><directedNode orientation="+" x:href="#435"/></Edge>
<Edge g:id="442"><directedNode orientation="-" x:href="#435"/><directedNode orientation="+" x:href="#436"/></Edge>
<Edge g:id="443"><directedNode orientation="-" x:href="#436"/><directedNode orientation="+" x:href="#437"/></Edge>
<Edge g:id="444"><directedNode orientation="-" x:href="#437"/><directedNode orientation="+" x:href="#438"/></Edge>
<Edge g:id="445"><directedNode orientation="-" x:href="#438"/><directedNode orientation="+" x:href="#291"/></Edge>
<Edge g:id="450"><directedNode orientation="-" x:href="#295"/><directedNode orientation="+" x:href="#446"/></Edge>
<Edge g:id="451"><directedNode orientation="-" x:href="#446"/><directedNode orientation="+" x:href="#447"/></Edge>
<Edge g:id="452"><directedNode orientation="-" x:href="#447"/><directedNode orientation="+" x:href="#448"/></Edge>
<Edge g:id="453"><directedNode orientation="-" x:href="#448"/><directedNode orientation="+" x:href="#449"/></Edge>
<Edge g:id="454"><directedNode orientation="-" x:href="#449"/><directedNode orientation="+" x:href="#296"/></Edge>
<Edge g:id="459"><directedNode orientation="-" x:href="#300"/><directedNode orientation="+" x:href="#455"/></Edge>
<Edge g:id="460"><directedNode orientation="-" x:href="#455"/><directedNode orientation="+" x:href="#456"/></Edge>
<Edge g:id="461"><directedNode orientation="-" x:href="#456"/><directedNode orientation="+" x:href="#457"/></Edge>
<Edge g:id="462"><directedNode orientation="-" x:href="#457"/><directedNode orientation="+" x:href="#458"/></Edge>
<Edge g:id="463"><directedNode orientation="-" x:href="#458"/><directedNode orientation="+" x:href="#301"/></Edge>
<Edge g:id="468"><directedNode orientation="-" x:href="#305"/><directedNode orientation="+" x:href="#464"/></Edge>
<Edge g:id="469"><directedNode orientation="-" x:href="#464"/><directedNode orientation="+" x:href="#465"/></Edge>
<Edge g:id="470"><directedNode orientation="-" x:href="#465"/><directedNode orientation="+" x:href="#466"/></Edge>
<Edge g:id="471"><directedNode orientation="-" x:href="#466"/><directedNode orientation="+" x:href="#467"/></Edge>
<Edge g:id="472"><directedNode orientation="-" x:href="#467"/><directedNode orientation="+" x:href="#306"/></Edge>
<Edge g:id="477"><directedNode orientation="-" x:href="#310"/><directedNode orientation="+" x:href="#473"/></Edge>
<Edge g:id="478"><directedNode orientation="-" x:href="#473"/><directedNode orientation="+" x:href="#474"/></Edge>
<Edge g:id="479"><directedNode orientation="-" x:href="#474"/><directedNode orientation="+" x:href="#475"/></Edge>
<Edge g:id="480"><directedNode orientation="-" x:href="#475"/><directedNode orientation="+" x:href="#476"/></Edge>
<Edge g:id="481"><directedNode orientation="-" x:href="#476"/><directedNode orientation="+" x:href="#311"/></Edge>
<Edge g:id="486"><directedNode orientation="-" x:href="#315"/><directedNode orientation="+" x:href="#482"/></Edge>
<Edge g:id="487"><directedNode orientation="-" x:href="#482"/><directedNode orientation="+" x:href="#483"/></Edge>
<Edge g:id="488"><directedNode orientation="-" x:href="#483"/><directedNode orientation="+" x:href="#484"/></Edge>
<Edge g:id="489"><directedNode orientation="-" x:href="#484"/><directedNode orientation="+" x:href="#485"/></Edge>
<Edge g:id="490"><directedNode orientation="-" x:href="#485"/><directedNode orientation="+" x:href="#316"/></Edge>
<Edge g:id="495"><directedNode orientation="-" x:href="#320"/><directedNode orientation="+" x:href="#491"/></Edge>
<Edge g:id="496"><directedNode orientation="-" x:href="#491"/><directedNode orientation="+" x:href="#492"/></Edge>
<Edge g:id="497"><directedNode orientation="-" x:href="#492"/><directedNode orientation="+" x:href="#493"/></Edge>
<Edge g:id="498"><directedNode orientation="-" x:href="#493"/><directedNode orientation="+" x:href="#494"/></Edge>
<Edge g:id="499"><directedNode orientation="-" x:href="#494"/><directedNode orientation="+" x:href="#321"/></Edge>
<Edge g:id="504"><directedNode orientation="-" x:href="#325"/><directedNode orientation="+" x:href="#500"/></Edge>
<Edge g:id="505"><directedNode orientation="-" x:href="#500"/><directedNode orientation="+" x:href="#501"/></Edge>
<Edge g:id="506"><directedNode orientation="-" x:href="#501"/><directedNode orientation="+" x:href="#502"/></Edge>
<Edge g:id="507"><directedNode orientation="-" x:href="#502"/><directedNode orientation="+" x:href="#503"/></Edge>
<Edge g:id="508"><directedNode orientation="-" x:href="#503"/><directedNode orientation="+" x:href="#326"/></Edge>
<Edge g:id="514"><directedNode orientation="-" x:href="#330"/><directedNode orientation="+" x:href="#509"/></Edge>
<Edge g:id="515"><directedNode orientation="-" x:href="#509"/><directedNode orientation="+" x:href="#510"/></Edge>
<Edge g:id="516"><directedNode orientation="-" x:href="#510"/><directedNode orientation="+" x:href="#511"/></Edge>
<Edge g:id="517"><directedNode orientation="-" x:href="#511"/><directedNode orientation="+" x:href="#512"/></Edge>
<Edge g:id="518"><directedNode orientation="-" x:href="#512"/><directedNode orientation="+" x:href="#513"/></Edge>
<Edge g:id="519"><directedNode orientation="-" x:href="#513"/><directedNode orientation="+" x:href="#331"/></Edge>
<Edge g:id="524"><directedNode orientation="-" x:href="#335"/><directedNode orientation="+" x:href="#520"/></Edge>
<Edge g:id="525"><directedNode orientation="-" x:href="#520"/><directedNode orientation="+" x:href="#521"/></Edge>
<Edge g:id="526"><directedNode orientation="-" x:href="#521"/><directedNode orientation="+" x:href="#522"/></Edge>
<Edge g:id="527"><directedNode orientation="-" x:href="#522"/><directedNode orientation="+" x:href="#523"/></Edge>
<Edge g:id="528"><directedNode orientation="-" x:href="#523"/><directedNode orientation="+" x:href="#336"/></Edge>
<Edge g:id="534"><directedNode orientation="-" x:href="#340"/><directedNode orientation="+" x:href="#529"/></Edge>
<Edge g:id="535"><directedNode orientation="-" x:href="#529"/><directedNode orientation="+" x:href="#530"/></Edge>
<Edge g:id="536"><directedNode orientation="-" x:href="#530"/><directedNode orientation="+" x:href="#531"/></Edge>
<Edge g:id="537"><directedNode orientation="-" x:href="#531"/><directedNode orientation="+" x:href="#532"/></Edge>
<Edge g:id="538"><directedNode orientation="-" x:href="#532"/><directedNode orientation="+" x:href="#533"/></Edge>
<Edge g:id="539"><directedNode orientation="-" x:href="#533"/><directedNode orientation="+" x:href="#341"/></Edge>
<Edge g:id="544"><directedNode orientation="-" x:href="#345"/><directedNode orientation="+" x:href="#540"/></Edge>
<Edge g:id="545"><directedNode orientation="-" x:href="#540"/><directedNode orientation="+" x:href="#541"/></Edge>
<Edge g:id="546"><directedNode orientation="-" x:href="#541"/><directedNode orientation="+" x:href="#542"/></Edge>
<Edge g:id="547"><directedNode orientation="-" x:href="#542"/><directedNode orientation="+" x:href="#543"/></Edge>
<Edge g:id="548"><directedNode orientation="-" x:href="#543"/><directedNode orientation="+" x:href="#346"/></Edge>
<Edge g:id="555"><directedNode orientation="-" x:href="#350"/><directedNode orientation="+" x:href="#549"/></Edge>
<Edge g:id="556"><directedNode orientation="-" x:href="#549"/><directedNode orientation="+" x:href="#550"/></Edge>
<Edge g:id="557"><directedNode orientation="-" x:href="#550"/><directedNode orientation="+" x:href="#551"/></Edge>
<Edge g:id="558"><directedNode orientation="-" x:href="#551"/><directedNode orientation="+" x:href="#552"/></Edge>
<Edge g:id="559"><directedNode orientation="-" x:href="#552"/><directedNode orientation="+" x:href="#553"/></Edge>
<Edge g:id="560"><directedNode orientation="-" x:href="#553"/><directedNode orientation="+" x:href="#554"/></Edge>
<Edge g:id="561"><directedNode orientation="-" x:href="#554"/><directedNode orientation="+" x:href="#351"/></Edge>
<Edge g:id="566"><directedNode orientation="-" x:href="#355"/><directedNode orientation="+" x:href="#562"/></Edge>
<Edge g:id="567"><directedNode orientation="-" x:href="#562"/><directedNode orientation="+" x:href="#563"/></Edge>
<Edge g:id="568"><directedNode orientation="-" x:href="#563"/><directedNode orientation="+" x:href="#564"/></Edge>
<Edge g:id="569"><directedNode orientation="-" x:href="#564"/><directedNode orientation="+" x:href="#565"/></Edge>
<Edge g:id="570"><directedNode orientation="-" x:href="#565"/><directedNode orientation="+" x:href="#356"/></Edge>
<Edge g:id="575"><directedNode orientation="-" x:href="#360"/><directedNode orientation="+" x:href="#571"/></Edge>
<Edge g:id="576"><directedNode orientation="-" x:href="#571"/><directedNode orientation="+" x:href="#572"/></Edge>
<Edge g:id="577"><directedNode orientation="-" x:href="#572"/><directedNode orientation="+" x:href="#573"/></Edge>
<Edge g:id="578"><directedNode orientation="-" x:href="#573"/><directedNode orientation="+" x:href="#574"/></Edge>
<Edge g:id="579"><directedNode orientation="-" x:href="#574"/><directedNode orientation="+" x:href="#361"/></Edge>
<Edge g:id="584"><directedNode orientation="-" x:href="#365"/><directedNode orientation="+" x:href="#580"/></Edge>
<Edge g:id="585"><directedNode orientation="-" x:href="#580"/><directedNode orientation="+" x:href="#581"/></Edge>
<Edge g:id="586"><directedNode orientation="-" x:href="#581"/><directedNode orientation="+" x:href="#582"/></Edge>
<Edge g:id="587"><directedNode orientation="-" x:href="#582"/><directedNode orientation="+" x:href="#583"/></Edge>
<Edge g:id="588"><directedNode orientation="-" x:href="#583"/><directedNode orientation="+" x:href="#366"/></Edge>
</r:edgelist>
<r:buildinglist>
<r:building g:id="40"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#258" r:neighbour="17"/><directedEdge orientation="+" x:href="#374"/><directedEdge orientation="+" x:href="#375"/><directedEdge orientation="+" x:href="#376"/><directedEdge orientation="+" x:href="#377"/><directedEdge orientation="+" x:href="#378"/></Face></r:building>
<r:building g:id="41"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#263" r:neighbour="18"/><directedEdge orientation="+" x:href="#383"/><directedEdge orientation="+" x:href="#384"/><directedEdge orientation="+" x:href="#385"/><directedEdge orientation="+" x:href="#386"/><directedEdge orientation="+" x:href="#387"/></Face></r:building>
<r:building g:id="42"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#268" r:neighbour="19"/><directedEdge orientation="+" x:href="#392"/><directedEdge orientation="+" x:href="#393"/><directedEdge orientation="+" x:href="#394"/><directedEdge orientation="+" x:href="#395"/><directedEdge orientation="+" x:href="#396"/></Face></r:building>
<r:building g:id="43"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#273" r:neighbour="20"/><directedEdge orientation="+" x:href="#401"/><directedEdge orientation="+" x:href="#402"/><directedEdge orientation="+" x:href="#403"/><directedEdge orientation="+" x:href="#404"/><directedEdge orientation="+" x:href="#405"/></Face></r:building>
<r:building g:id="44"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#278" r:neighbour="21"/><directedEdge orientation="+" x:href="#410"/><directedEdge orientation="+" x:href="#411"/><directedEdge orientation="+" x:href="#412"/><directedEdge orientation="+" x:href="#413"/><directedEdge orientation="+" x:href="#414"/></Face></r:building>
<r:building g:id="45"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#283" r:neighbour="22"/><directedEdge orientation="+" x:href="#419"/><directedEdge orientation="+" x:href="#420"/><directedEdge orientation="+" x:href="#421"/><directedEdge orientation="+" x:href="#422"/><directedEdge orientation="+" x:href="#423"/></Face></r:building>
<r:building g:id="46"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#288" r:neighbour="23"/><directedEdge orientation="+" x:href="#428"/><directedEdge orientation="+" x:href="#429"/><directedEdge orientation="+" x:href="#430"/><directedEdge orientation="+" x:href="#431"/><directedEdge orientation="+" x:href="#432"/></Face></r:building>
<r:building g:id="47"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#293" r:neighbour="24"/><directedEdge orientation="+" x:href="#439"/><directedEdge orientation="+" x:href="#440"/><directedEdge orientation="+" x:href="#441"/><directedEdge orientation="+" x:href="#442"/><directedEdge orientation="+" x:href="#443"/><directedEdge orientation="+" x:href="#444"/><directedEdge orientation="+" x:href="#445"/></Face></r:building>
<r:building g:id="48"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#298" r:neighbour="25"/><directedEdge orientation="+" x:href="#450"/><directedEdge orientation="+" x:href="#451"/><directedEdge orientation="+" x:href="#452"/><directedEdge orientation="+" x:href="#453"/><directedEdge orientation="+" x:href="#454"/></Face></r:building>
<r:building g:id="49"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#303" r:neighbour="26"/><directedEdge orientation="+" x:href="#459"/><directedEdge orientation="+" x:href="#460"/><directedEdge orientation="+" x:href="#461"/><directedEdge orientation="+" x:href="#462"/><directedEdge orientation="+" x:href="#463"/></Face></r:building>
<r:building g:id="50"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#308" r:neighbour="27"/><directedEdge orientation="+" x:href="#468"/><directedEdge orientation="+" x:href="#469"/><directedEdge orientation="+" x:href="#470"/><directedEdge orientation="+" x:href="#471"/><directedEdge orientation="+" x:href="#472"/></Face></r:building>
<r:building g:id="51"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#313" r:neighbour="28"/><directedEdge orientation="+" x:href="#477"/><directedEdge orientation="+" x:href="#478"/><directedEdge orientation="+" x:href="#479"/><directedEdge orientation="+" x:href="#480"/><directedEdge orientation="+" x:href="#481"/></Face></r:building>
<r:building g:id="52"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#318" r:neighbour="29"/><directedEdge orientation="+" x:href="#486"/><directedEdge orientation="+" x:href="#487"/><directedEdge orientation="+" x:href="#488"/><directedEdge orientation="+" x:href="#489"/><directedEdge orientation="+" x:href="#490"/></Face></r:building>
<r:building g:id="53"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#323" r:neighbour="30"/><directedEdge orientation="+" x:href="#495"/><directedEdge orientation="+" x:href="#496"/><directedEdge orientation="+" x:href="#497"/><directedEdge orientation="+" x:href="#498"/><directedEdge orientation="+" x:href="#499"/></Face></r:building>
<r:building g:id="54"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#328" r:neighbour="31"/><directedEdge orientation="+" x:href="#504"/><directedEdge orientation="+" x:href="#505"/><directedEdge orientation="+" x:href="#506"/><directedEdge orientation="+" x:href="#507"/><directedEdge orientation="+" x:href="#508"/></Face></r:building>
<r:building g:id="55"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#333" r:neighbour="32"/><directedEdge orientation="+" x:href="#514"/><directedEdge orientation="+" x:href="#515"/><directedEdge orientation="+" x:href="#516"/><directedEdge orientation="+" x:href="#517"/><directedEdge orientation="+" x:href="#518"/><directedEdge orientation="+" x:href="#519"/></Face></r:building>
<r:building g:id="56"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#338" r:neighbour="33"/><directedEdge orientation="+" x:href="#524"/><directedEdge orientation="+" x:href="#525"/><directedEdge orientation="+" x:href="#526"/><directedEdge orientation="+" x:href="#527"/><directedEdge orientation="+" x:href="#528"/></Face></r:building>
<r:building g:id="57"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#343" r:neighbour="34"/><directedEdge orientation="+" x:href="#534"/><directedEdge orientation="+" x:href="#535"/><directedEdge orientation="+" x:href="#536"/><directedEdge orientation="+" x:href="#537"/><directedEdge orientation="+" x:href="#538"/><directedEdge orientation="+" x:href="#539"/></Face></r:building>
<r:building g:id="58"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#348" r:neighbour="35"/><directedEdge orientation="+" x:href="#544"/><directedEdge orientation="+" x:href="#545"/><directedEdge orientation="+" x:href="#546"/><directedEdge orientation="+" x:href="#547"/><directedEdge orientation="+" x:href="#548"/></Face></r:building>
<r:building g:id="59"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#353" r:neighbour="36"/><directedEdge orientation="+" x:href="#555"/><directedEdge orientation="+" x:href="#556"/><directedEdge orientation="+" x:href="#557"/><directedEdge orientation="+" x:href="#558"/><directedEdge orientation="+" x:href="#559"/><directedEdge orientation="+" x:href="#560"/><directedEdge orientation="+" x:href="#561"/></Face></r:building>
<r:building g:id="60"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#358" r:neighbour="37"/><directedEdge orientation="+" x:href="#566"/><directedEdge orientation="+" x:href="#567"/><directedEdge orientation="+" x:href="#568"/><directedEdge orientation="+" x:href="#569"/><directedEdge orientation="+" x:href="#570"/></Face></r:building>
<r:building g:id="61"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#363" r:neighbour="38"/><directedEdge orientation="+" x:href="#575"/><directedEdge orientation="+" x:href="#576"/><directedEdge orientation="+" x:href="#577"/><directedEdge orientation="+" x:href="#578"/><directedEdge orientation="+" x:href="#579"/></Face></r:building>
<r:building g:id="62"><Face r:floors="1" r:buildingcode="0" r:importance="1"><directedEdge orientation="-" x:href="#368" r:neighbour="39"/><directedEdge orientation="+" x:href="#584"/><directedEdge orientation="+" x:href="#585"/><directedEdge orientation="+" x:href="#586"/><directedEdge orientation="+" x:href="#587"/><directedEdge orientation="+" x:href="#588"/></Face></r:building>
</r:buildinglist>
<r:roadlist>
<r:road g:id="1"><Face><directedEdge orientation="+" x:href="#72" r:neighbour="6"/><directedEdge orientation="+" x:href="#73"/><directedEdge orientation="+" x:href="#74" r:neighbour="4"/><directedEdge orientation="+" x:href="#75"/><directedEdge orientation="+" x:href="#76" r:neighbour="11"/><directedEdge orientation="+" x:href="#77"/><directedEdge orientation="+" x:href="#78" r:neighbour="7"/><directedEdge orientation="+" x:href="#79"/></Face></r:road>
<r:road g:id="2"><Face><directedEdge orientation="+" x:href="#88" r:neighbour="12"/><directedEdge orientation="+" x:href="#89"/><directedEdge orientation="+" x:href="#90" r:neighbour="10"/><directedEdge orientation="+" x:href="#91"/><directedEdge orientation="+" x:href="#92" r:neighbour="15"/><directedEdge orientation="+" x:href="#93"/><directedEdge orientation="+" x:href="#94" r:neighbour="13"/><directedEdge orientation="+" x:href="#95"/></Face></r:road>
<r:road g:id="3"><Face><directedEdge orientation="+" x:href="#108"/><directedEdge orientation="+" x:href="#109" r:neighbour="21"/><directedEdge orientation="+" x:href="#110"/><directedEdge orientation="+" x:href="#111" r:neighbour="20"/><directedEdge orientation="+" x:href="#112"/><directedEdge orientation="+" x:href="#113"/><directedEdge orientation="+" x:href="#114"/><directedEdge orientation="+" x:href="#115" r:neighbour="27"/><directedEdge orientation="+" x:href="#116"/><directedEdge orientation="+" x:href="#117" r:neighbour="28"/><directedEdge orientation="+" x:href="#118"/><directedEdge orientation="+" x:href="#119" r:neighbour="4"/></Face></r:road>
<r:road g:id="4"><Face><directedEdge orientation="+" x:href="#124"/><directedEdge orientation="+" x:href="#125" r:neighbour="19"/><directedEdge orientation="+" x:href="#126"/><directedEdge orientation="-" x:href="#119" r:neighbour="3"/><directedEdge orientation="+" x:href="#127"/><directedEdge orientation="+" x:href="#128" r:neighbour="30"/><directedEdge orientation="+" x:href="#129"/><directedEdge orientation="-" x:href="#74" r:neighbour="1"/></Face></r:road>
<r:road g:id="5"><Face><directedEdge orientation="+" x:href="#140"/><directedEdge orientation="+" x:href="#141" r:neighbour="24"/><directedEdge orientation="+" x:href="#142"/><directedEdge orientation="+" x:href="#143"/><directedEdge orientation="+" x:href="#144"/><directedEdge orientation="+" x:href="#145" r:neighbour="22"/><directedEdge orientation="+" x:href="#146"/><directedEdge orientation="+" x:href="#147" r:neighbour="17"/><directedEdge orientation="+" x:href="#148"/><directedEdge orientation="+" x:href="#149" r:neighbour="6"/></Face></r:road>
<r:road g:id="6"><Face><directedEdge orientation="+" x:href="#154"/><directedEdge orientation="+" x:href="#155" r:neighbour="23"/><directedEdge orientation="+" x:href="#156"/><directedEdge orientation="-" x:href="#149" r:neighbour="5"/><directedEdge orientation="+" x:href="#157"/><directedEdge orientation="+" x:href="#158" r:neighbour="18"/><directedEdge orientation="+" x:href="#159"/><directedEdge orientation="-" x:href="#72" r:neighbour="1"/></Face></r:road>
<r:road g:id="7"><Face><directedEdge orientation="+" x:href="#166"/><directedEdge orientation="+" x:href="#167" r:neighbour="26"/><directedEdge orientation="+" x:href="#168"/><directedEdge orientation="-" x:href="#78" r:neighbour="1"/><directedEdge orientation="+" x:href="#169"/><directedEdge orientation="+" x:href="#170" r:neighbour="37"/><directedEdge orientation="+" x:href="#171"/><directedEdge orientation="+" x:href="#172" r:neighbour="8"/></Face></r:road>
<r:road g:id="8"><Face><directedEdge orientation="+" x:href="#179"/><directedEdge orientation="+" x:href="#180" r:neighbour="25"/><directedEdge orientation="+" x:href="#181"/><directedEdge orientation="-" x:href="#172" r:neighbour="7"/><directedEdge orientation="+" x:href="#182"/><directedEdge orientation="+" x:href="#183" r:neighbour="35"/><directedEdge orientation="+" x:href="#184"/><directedEdge orientation="+" x:href="#185"/></Face></r:road>
<r:road g:id="9"><Face><directedEdge orientation="+" x:href="#192"/><directedEdge orientation="+" x:href="#193" r:neighbour="29"/><directedEdge orientation="+" x:href="#194"/><directedEdge orientation="+" x:href="#195"/><directedEdge orientation="+" x:href="#196"/><directedEdge orientation="+" x:href="#197" r:neighbour="10"/></Face></r:road>
<r:road g:id="10"><Face><directedEdge orientation="+" x:href="#200"/><directedEdge orientation="+" x:href="#201" r:neighbour="32"/><directedEdge orientation="+" x:href="#202"/><directedEdge orientation="-" x:href="#197" r:neighbour="9"/><directedEdge orientation="+" x:href="#203"/><directedEdge orientation="-" x:href="#90" r:neighbour="2"/></Face></r:road>
<r:road g:id="11"><Face><directedEdge orientation="+" x:href="#208"/><directedEdge orientation="+" x:href="#209" r:neighbour="36"/><directedEdge orientation="+" x:href="#210"/><directedEdge orientation="-" x:href="#76" r:neighbour="1"/><directedEdge orientation="+" x:href="#211"/><directedEdge orientation="+" x:href="#212" r:neighbour="12"/></Face></r:road>
<r:road g:id="12"><Face><directedEdge orientation="+" x:href="#217"/><directedEdge orientation="+" x:href="#218" r:neighbour="34"/><directedEdge orientation="+" x:href="#219"/><directedEdge orientation="-" x:href="#212" r:neighbour="11"/><directedEdge orientation="+" x:href="#220"/><directedEdge orientation="+" x:href="#221" r:neighbour="31"/><directedEdge orientation="+" x:href="#222"/><directedEdge orientation="-" x:href="#88" r:neighbour="2"/></Face></r:road>
<r:road g:id="13"><Face><directedEdge orientation="+" x:href="#225"/><directedEdge orientation="-" x:href="#94" r:neighbour="2"/><directedEdge orientation="+" x:href="#226"/><directedEdge orientation="+" x:href="#227" r:neighbour="14"/></Face></r:road>
<r:road g:id="14"><Face><directedEdge orientation="+" x:href="#232"/><directedEdge orientation="+" x:href="#233" r:neighbour="33"/><directedEdge orientation="+" x:href="#234"/><directedEdge orientation="-" x:href="#227" r:neighbour="13"/><directedEdge orientation="+" x:href="#235"/><directedEdge orientation="+" x:href="#236"/></Face></r:road>
<r:road g:id="15"><Face><directedEdge orientation="+" x:href="#241"/><directedEdge orientation="+" x:href="#242" r:neighbour="39"/><directedEdge orientation="+" x:href="#243"/><directedEdge orientation="-" x:href="#92" r:neighbour="2"/><directedEdge orientation="+" x:href="#244"/><directedEdge orientation="+" x:href="#245" r:neighbour="16"/></Face></r:road>
<r:road g:id="16"><Face><directedEdge orientation="+" x:href="#250"/><directedEdge orientation="+" x:href="#251" r:neighbour="38"/><directedEdge orientation="+" x:href="#252"/><directedEdge orientation="-" x:href="#245" r:neighbour="15"/><directedEdge orientation="+" x:href="#253"/><directedEdge orientation="+" x:href="#254"/></Face></r:road>
<r:road g:id="17"><Face><directedEdge orientation="-" x:href="#147" r:neighbour="5"/><directedEdge orientation="+" x:href="#257"/><directedEdge orientation="+" x:href="#258" r:neighbour="40"/><directedEdge orientation="+" x:href="#259"/></Face></r:road>
<r:road g:id="18"><Face><directedEdge orientation="-" x:href="#158" r:neighbour="6"/><directedEdge orientation="+" x:href="#262"/><directedEdge orientation="+" x:href="#263" r:neighbour="41"/><directedEdge orientation="+" x:href="#264"/></Face></r:road>
<r:road g:id="19"><Face><directedEdge orientation="-" x:href="#125" r:neighbour="4"/><directedEdge orientation="+" x:href="#267"/><directedEdge orientation="+" x:href="#268" r:neighbour="42"/><directedEdge orientation="+" x:href="#269"/></Face></r:road>
<r:road g:id="20"><Face><directedEdge orientation="-" x:href="#111" r:neighbour="3"/><directedEdge orientation="+" x:href="#272"/><directedEdge orientation="+" x:href="#273" r:neighbour="43"/><directedEdge orientation="+" x:href="#274"/></Face></r:road>
<r:road g:id="21"><Face><directedEdge orientation="-" x:href="#109" r:neighbour="3"/><directedEdge orientation="+" x:href="#277"/><directedEdge orientation="+" x:href="#278" r:neighbour="44"/><directedEdge orientation="+" x:href="#279"/></Face></r:road>
<r:road g:id="22"><Face><directedEdge orientation="-" x:href="#145" r:neighbour="5"/><directedEdge orientation="+" x:href="#282"/><directedEdge orientation="+" x:href="#283" r:neighbour="45"/><directedEdge orientation="+" x:href="#284"/></Face></r:road>
<r:road g:id="23"><Face><directedEdge orientation="-" x:href="#155" r:neighbour="6"/><directedEdge orientation="+" x:href="#287"/><directedEdge orientation="+" x:href="#288" r:neighbour="46"/><directedEdge orientation="+" x:href="#289"/></Face></r:road>
<r:road g:id="24"><Face><directedEdge orientation="-" x:href="#141" r:neighbour="5"/><directedEdge orientation="+" x:href="#292"/><directedEdge orientation="+" x:href="#293" r:neighbour="47"/><directedEdge orientation="+" x:href="#294"/></Face></r:road>
<r:road g:id="25"><Face><directedEdge orientation="-" x:href="#180" r:neighbour="8"/><directedEdge orientation="+" x:href="#297"/><directedEdge orientation="+" x:href="#298" r:neighbour="48"/><directedEdge orientation="+" x:href="#299"/></Face></r:road>
<r:road g:id="26"><Face><directedEdge orientation="-" x:href="#167" r:neighbour="7"/><directedEdge orientation="+" x:href="#302"/><directedEdge orientation="+" x:href="#303" r:neighbour="49"/><directedEdge orientation="+" x:href="#304"/></Face></r:road>
<r:road g:id="27"><Face><directedEdge orientation="-" x:href="#115" r:neighbour="3"/><directedEdge orientation="+" x:href="#307"/><directedEdge orientation="+" x:href="#308" r:neighbour="50"/><directedEdge orientation="+" x:href="#309"/></Face></r:road>
<r:road g:id="28"><Face><directedEdge orientation="-" x:href="#117" r:neighbour="3"/><directedEdge orientation="+" x:href="#312"/><directedEdge orientation="+" x:href="#313" r:neighbour="51"/><directedEdge orientation="+" x:href="#314"/></Face></r:road>
<r:road g:id="29"><Face><directedEdge orientation="-" x:href="#193" r:neighbour="9"/><directedEdge orientation="+" x:href="#317"/><directedEdge orientation="+" x:href="#318" r:neighbour="52"/><directedEdge orientation="+" x:href="#319"/></Face></r:road>
<r:road g:id="30"><Face><directedEdge orientation="-" x:href="#128" r:neighbour="4"/><directedEdge orientation="+" x:href="#322"/><directedEdge orientation="+" x:href="#323" r:neighbour="53"/><directedEdge orientation="+" x:href="#324"/></Face></r:road>
<r:road g:id="31"><Face><directedEdge orientation="-" x:href="#221" r:neighbour="12"/><directedEdge orientation="+" x:href="#327"/><directedEdge orientation="+" x:href="#328" r:neighbour="54"/><directedEdge orientation="+" x:href="#329"/></Face></r:road>
<r:road g:id="32"><Face><directedEdge orientation="-" x:href="#201" r:neighbour="10"/><directedEdge orientation="+" x:href="#332"/><directedEdge orientation="+" x:href="#333" r:neighbour="55"/><directedEdge orientation="+" x:href="#334"/></Face></r:road>
<r:road g:id="33"><Face><directedEdge orientation="-" x:href="#233" r:neighbour="14"/><directedEdge orientation="+" x:href="#337"/><directedEdge orientation="+" x:href="#338" r:neighbour="56"/><directedEdge orientation="+" x:href="#339"/></Face></r:road>
<r:road g:id="34"><Face><directedEdge orientation="-" x:href="#218" r:neighbour="12"/><directedEdge orientation="+" x:href="#342"/><directedEdge orientation="+" x:href="#343" r:neighbour="57"/><directedEdge orientation="+" x:href="#344"/></Face></r:road>
<r:road g:id="35"><Face><directedEdge orientation="-" x:href="#183" r:neighbour="8"/><directedEdge orientation="+" x:href="#347"/><directedEdge orientation="+" x:href="#348" r:neighbour="58"/><directedEdge orientation="+" x:href="#349"/></Face></r:road>
<r:road g:id="36"><Face><directedEdge orientation="-" x:href="#209" r:neighbour="11"/><directedEdge orientation="+" x:href="#352"/><directedEdge orientation="+" x:href="#353" r:neighbour="59"/><directedEdge orientation="+" x:href="#354"/></Face></r:road>
<r:road g:id="37"><Face><directedEdge orientation="-" x:href="#170" r:neighbour="7"/><directedEdge orientation="+" x:href="#357"/><directedEdge orientation="+" x:href="#358" r:neighbour="60"/><directedEdge orientation="+" x:href="#359"/></Face></r:road>
<r:road g:id="38"><Face><directedEdge orientation="-" x:href="#251" r:neighbour="16"/><directedEdge orientation="+" x:href="#362"/><directedEdge orientation="+" x:href="#363" r:neighbour="61"/><directedEdge orientation="+" x:href="#364"/></Face></r:road>
<r:road g:id="39"><Face><directedEdge orientation="-" x:href="#242" r:neighbour="15"/><directedEdge orientation="+" x:href="#367"/><directedEdge orientation="+" x:href="#368" r:neighbour="62"/><directedEdge orientation="+" x:href="#369"/></Face></r:road>
</r:roadlist>
</r:map>
